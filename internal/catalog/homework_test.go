package catalog

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestHomework(t *testing.T) {
	const want = "05-life/1 05-life/2 01-bagels/1 01-bagels/2"
	released, err := os.ReadFile("testdata/odev-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"sürüm 1":      string(released),
		"yorumlu":      "# ilk hafta\n\n  5  # hayat\n05-life\n01",
		"tek görevler": "5/1\n5\nbagels/1\n1/2\n",
		"BOM ve CRLF":  "\uFEFF5\r\n1\r\n",
		"yalnız CR":    "# ödev\r5\r1\r",
		"UTF-16":       "\xff\xfe5\x00\r\x00\n\x001\x00",
		"Windows-1254": "# \xf6dev\n5\xa0\n1\n",
	} {
		got, err := load(t, map[string]string{HomeworkFile: content}).Homework()
		if err != nil || ids(got) != want {
			t.Errorf("%s: Homework = %q, %v; beklenen %q", name, ids(got), err, want)
		}
	}
	if got, err := load(t, nil).Homework(); got != nil || err != nil {
		t.Errorf("dosya yokken Homework = %q, %v; ödev beklenmiyordu", ids(got), err)
	}
}

func TestHomeworkRefuses(t *testing.T) {
	for _, test := range []struct{ file, content, want string }{
		{HomeworkFile, "5\r\n\r\nbagles\r\n", "3. satır"},
		{HomeworkFile, "5/9", "diye bir görev yok"},
		{HomeworkFile, "oyunum", "hiç TestAlistirma testi yok"},
		{HomeworkFile, strings.Repeat("5\n", 1<<20), "en çok 1 MB"},
		{"odev.txt.txt", "5", "tam olarak odev.txt"},
		{"odev.md", "5", "tam olarak odev.txt"},
		{"odev.rtf", "5", "düz metin"},
		{"odev", "5", "tam olarak odev.txt"},
		{HomeworkFile, `{\rtf1 5}`, "düz metin"},
		{"Ödev.txt", "5", "tam olarak odev.txt"},
	} {
		_, err := load(t, map[string]string{test.file: test.content, "oyunum/go.mod": "module x/oyun\n"}).Homework()
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: hata %v; içinde beklenen %q", test.file, err, test.want)
		}
	}
}

func FuzzHomework(f *testing.F) {
	f.Add([]byte("5 # hayat\r\nbagels/2"))
	f.Add([]byte("\xff\xfe5\x00"))
	c := load(f, nil)
	f.Fuzz(func(t *testing.T, data []byte) {
		listed, _ := c.parseHomework(data)
		for i, task := range listed {
			if !slices.Contains(Tasks(c.Lessons), task) || slices.Index(listed, task) != i {
				t.Errorf("parseHomework(%q), olmayan ya da yinelenen bir görev verdi: %q", data, task.ID)
			}
		}
	})
}
