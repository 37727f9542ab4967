package submission

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type files map[string]string

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f files) write(t *testing.T) string {
	dir := t.TempDir()
	for name, content := range f {
		must(t, os.MkdirAll(filepath.Join(dir, path.Dir(name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return dir
}

// zip'te "dev" adlı dosyalar, başlıklarına göre 201 MB'tır.
func (f files) zip(t *testing.T) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		data := []byte(f[name])
		h := &zip.FileHeader{Name: name, CRC32: crc32.ChecksumIEEE(data), CompressedSize64: uint64(len(data)), UncompressedSize64: uint64(len(data))}
		if path.Base(name) == "dev" {
			h.UncompressedSize64 = 201 << 20
		}
		entry, err := w.CreateRaw(h)
		must(t, err)
		_, err = entry.Write(data)
		must(t, err)
	}
	must(t, w.Close())
	return out.String()
}

func (f files) tgz(t *testing.T) string {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	w := tar.NewWriter(packed)
	for name, content := range f {
		must(t, w.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))}))
		_, err := w.Write([]byte(content))
		must(t, err)
	}
	must(t, w.Close())
	must(t, packed.Close())
	return out.String()
}

// rar, tek dosyalı, sıkıştırmasız bir RAR 4 arşividir. size, başlıkta yazan boydur.
func rar(name, content string, flags uint16, size uint32) string {
	le := binary.LittleEndian
	block := func(kind byte, flags uint16, body []byte) string {
		header := append(le.AppendUint16(le.AppendUint16([]byte{kind}, flags), uint16(7+len(body))), body...)
		return string(append(le.AppendUint16(nil, uint16(crc32.ChecksumIEEE(header))), header...))
	}
	body := append(le.AppendUint32(le.AppendUint32(nil, uint32(len(content))), size), 2)           // Windows
	body = append(le.AppendUint32(body, crc32.ChecksumIEEE([]byte(content))), 0, 0, 0, 0, 20, '0') // tarih, sürüm, yöntem
	body = append(le.AppendUint32(le.AppendUint16(body, uint16(len(name))), 0x20), name...)
	return "Rar!\x1a\x07\x00" + block(0x73, 0, make([]byte, 6)) + block(0x74, 0x8000|flags, body) + content + block(0x7B, 0, nil)
}

// describe, sınıfı öğrenci başına bir satırla özetler: adı, dosyaları ve sorunları.
func describe(t *testing.T, where string) (lines []string) {
	students, unowned, err := Class(where, t.TempDir())
	must(t, err)
	for _, s := range students {
		tree := Open(s)
		line := s.Name + ":"
		for _, name := range tree.Names() {
			data, err := tree.Read(name, 1<<10)
			must(t, err)
			_, inner, _ := strings.Cut(name, "/")
			line += " " + inner + "=" + string(data)
		}
		lines = append(lines, line+strings.Join(tree.Problems, "; "))
		tree.Close()
	}
	return append(lines, unowned...)
}

func TestLayouts(t *testing.T) {
	const moodle, two, three = "_assignsubmission_file", "func a() {}\nfunc b() {}", "func a() {}\nfunc b() {}\nfunc c() {}"
	for _, test := range []struct {
		name  string
		class files
		want  []string
	}{
		{"Moodle", files{"Ali_1" + moodle + "/a.go": "1", "Ali_2" + moodle + "_/a.go": "2", "Can_3" + moodle + "_a.go": "3", "Can_3" + moodle + "_b.zip": files{"b.go": "4"}.zip(t), "Can.go": "5"},
			[]string{"Ali (1): a.go=1", "Ali (2): a.go=2", "Can: Can.go=5 a.go=3 b.zip/b.go=4"}},
		{"Canvas", files{"ali_1_99_a.go": "eski", "ali_LATE_1_100_a-1.go": "yeni", "can_2_11_a.go": "func a() {}", "can_2_12_a-1.go": "func b() {}"},
			[]string{"ali: a.go=yeni", "can: Sürüm 11/a.go=func a() {} a.go=func b() {}"}},
		{"Teams", files{"Submitted files/Ali/Ö/Version 9/a.go": "9", "Submitted files/Ali/Ö/Version 10/a.go": "10", "Submitted files/Ali/Ö/Version 1/b.go": "1",
			"Submitted files/Can/Ö/Version 1/a.go": two, "Submitted files/Can/Ö/Version 2/son.go": three, "Working files/Ali/Ö/a.go": "taslak"},
			[]string{"Ali: Ö/a.go=10 Ö/b.go=1", "Can: Ö/son.go=" + three, "Working files"}},
		{"düz", files{"Ali/_odev/a.go": "1", "Ali/_yedek/a.go": "", "Ali/.git/a": "", "Can.go.txt": "2", "Çağrı.tgz": files{"./a.go": "3"}.tgz(t), "Ece.rar": rar(`d\a.go`, "4", 0, 1), "not.pdf": ""},
			[]string{"Ali: _odev/a.go=1", "Can: Can.go.txt=2", "Çağrı: a.go=3", "Ece: d/a.go=4", "not.pdf"}},
	} {
		wrapped := files{}
		for name, content := range test.class {
			wrapped["indirilen/"+name] = content
		}
		for form, where := range map[string]string{
			"klasör":         test.class.write(t),
			"saran klasör":   wrapped.write(t),
			"zip":            filepath.Join(files{"a.zip": test.class.zip(t)}.write(t), "a.zip"),
			"klasörde tgz":   files{"a.tar.gz": wrapped.tgz(t)}.write(t),
			"zip içinde zip": files{"sınıf.zip": files{"a.zip": test.class.zip(t)}.zip(t)}.write(t),
		} {
			if got := describe(t, where); !slices.Equal(got, test.want) {
				t.Errorf("%s, %s: %q; beklenen %q", test.name, form, got, test.want)
			}
		}
	}
}

func TestOneStudentIsNeverSplit(t *testing.T) {
	for _, work := range []files{
		{"01-bagels/a.go": "", "02-chohan/a.go": ""},
		{"depo/go.mod": "", "depo/cmd/a.go": "", "depo/docs/a.md": ""},
		{"Bagels/main.go": "", "Chohan/main.go": ""},
		{"bagels/alistirma.go": "", "chohan/alistirma.go": ""},
		{"Ödev 1/a.go": "", "Ödev 2/a.go": ""},
		{"alistirma.go": "", "yardimci.go": ""},
		{"1.zip": "", "2.zip": ""},
		{"20230101_odev1.go": "", "20230101_odev2.go": ""},
		{"Ali Bagels/a.go": "", "Ali Chohan/a.go": ""},
	} {
		if got := describe(t, files{"Ali.zip": work.zip(t)}.write(t)); len(got) != 1 || !strings.HasPrefix(got[0], "Ali:") {
			t.Errorf("%q bölündü: %q", slices.Sorted(maps.Keys(work)), got)
		}
	}
}

func TestLimitsAreEachStudentsOwn(t *testing.T) {
	class := files{
		"A/dev": "", "B/.git/dev": "", "B/a.go": "1", "C.zip": files{".git/dev": "", "a.go": "2"}.zip(t), "D.7z": "",
		"E.rar": rar("a.go", "x", 4, 1), "F.rar": rar("../a.go", "x", 0, 1), "G.rar": rar("a.go", "x", 0, 201<<20),
		"H.rar": "Rar!", "I.tgz": files{"/a.go": ""}.tgz(t), "J.tgz": files{"a.go": "x"}.tgz(t)[:30],
	}
	wants := []string{"200 MB", "B: a.go=1", "C: a.go=2", ".7z desteklenmiyor", "parola", "dışına çıkıyor", "200 MB", "rar bozuk", "dışına çıkıyor", "tgz bozuk"}
	got := describe(t, filepath.Join(files{"a.zip": class.zip(t)}.write(t), "a.zip"))
	if !slices.EqualFunc(got, wants, strings.Contains) {
		t.Errorf("sınıf %q; beklenen %q", got, wants)
	}
}

func TestRealBytesAreCounted(t *testing.T) {
	used := quota{bytes: maxUnpackedMB<<20 - 3}
	if err := used.copy(new(bytes.Buffer), entry{open: inMemory([]byte("dört"))}); err == nil {
		t.Error("başlığında 0 bayt yazan dosya sınırı aşabildi")
	}
}

func TestWhatTheSystemsTell(t *testing.T) {
	students, _, err := Class(files{
		"Ali_7_assignsubmission_onlinetext/onlinetext.html": "<p>Hocam:</p><p>func a() bool {<br>&nbsp;return 1 &lt; 2<br />}</p><p>Saygılar</p>",
		"can_LATE_1_22_a.go": "",
	}.write(t), t.TempDir())
	must(t, err)
	s := Merge(students[1], students[0])
	if students[0].Late || !s.Late || s.Folder != "Ali_7_assignsubmission_file" || s.Participant != "7" || len(s.Paths) != 2 {
		t.Errorf("birleşen öğrenci: %+v", s)
	}
	tree := Open(s)
	if len(tree.Names()) != 3 {
		t.Fatalf("dosyalar %q; sayfa, kodu ve a.go bekleniyordu", tree.Names())
	}
	code, err := tree.Read(tree.Names()[0], 100)
	if want := "package main\n\nfunc a() bool {\n return 1 < 2\n}\n"; string(code) != want {
		t.Errorf("yapıştırılan kod %q (%v); beklenen %q", code, err, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range []string{"Ali_1_assignsubmission_file_a.go", "Ali_1_assignsubmission_file_..", "ali_LATE_1_22_a-1.go", "ali_1_text.html", "Ali.tar.gz", "a (1).go.txt"} {
		f.Add(name, false)
	}
	f.Fuzz(func(t *testing.T, raw string, isDir bool) {
		name := decode(raw)
		if name == "" || name[0] == '.' || strings.Contains(name, "/") {
			t.Skip("sınıfta görünen bir ad değil")
		}
		l := parse(name, isDir)
		if l.student == "" && (isDir || archiveExt(name)+goExt(name) != "") {
			t.Errorf("%q sahipsiz kaldı", name)
		}
		if where := strings.TrimSuffix(l.top+"/"+l.file, "/"); l.student != "" && !fs.ValidPath(where) {
			t.Errorf("%q, geçersiz bir yol aldı: %q", name, where)
		}
	})
}
