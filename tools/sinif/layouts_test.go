package sinif

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"html"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (f files) tarGz(t testing.TB) string {
	t.Helper()
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	w := tar.NewWriter(packed)
	must(t, w.AddFS(os.DirFS(f.write(t, t.TempDir()))))
	must(t, w.Close())
	must(t, packed.Close())
	return out.String()
}

// storedRar, tek dosyalı, sıkıştırmasız bir RAR 5 arşividir.
func storedRar(name, content string) string {
	block := func(body []byte) string {
		header := append(binary.AppendUvarint(nil, uint64(len(body))), body...)
		return string(append(binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(header)), header...))
	}
	size := binary.AppendUvarint(nil, uint64(len(content)))
	// Tür, bayraklar ve paketli boy; dosya bayrakları ve açık boy; öznitelik, yöntem, sistem ve ad.
	file := bytes.Join([][]byte{{2, 2}, size, {0}, size, {0, 0, 0, byte(len(name))}, []byte(name)}, nil)
	return "Rar!\x1a\x07\x01\x00" + block([]byte{1, 0, 0}) + block(file) + content + block([]byte{5, 0, 0})
}

func TestLayouts(t *testing.T) {
	teacher := course(t, bagels).with(files{"odev.txt": "1\n"}).write(t, t.TempDir())
	right, flawed := answers("", ""), answers("return false", "") // 3 ve 2 puan
	solved := load(t, filepath.Join(root, bagels), ".").with(files{"alistirma.go": right}).under("01-bagels/")
	pasted := "<p>Hocam, ödevim:</p><p>" + strings.NewReplacer("\n", "<br>", "\t", "&nbsp; ").Replace(html.EscapeString(right)) + "</p><p>İyi günler</p>"
	class := files{
		"GO101-Ödev 1-42.zip": files{
			"Örnek Moodle_11_assignsubmission_file/alistirma.go":         right,
			"Örnek Eski_12_assignsubmission_file_/odev.zip":              solved.zip(t),
			"Örnek Metin_13_assignsubmission_onlinetext/onlinetext.html": pasted,
			"Örnek Adaş_14_assignsubmission_file/alistirma.go":           right,
			"Örnek Adaş_15_assignsubmission_file/alistirma.go":           flawed,
			"Örnek Şişkin_16_assignsubmission_file/alistirma.go":         right,
			"Örnek Şişkin_16_assignsubmission_file/dolgu":                strings.Repeat("0", 201<<20),
		}.zip(t),
		"Örnek Düz_17_assignsubmission_file_alistirma.go": right,
		"Örnek Düz_17_assignsubmission_file_rapor.pdf":    "",
		"submissions.zip": files{
			"ornekcanvas_21_99_alistirma.go":    flawed,
			"ornekcanvas_21_100_alistirma-1.go": right,
			"ornekgec_LATE_22_101_alistirma.go": flawed,
		}.zip(t),
		"Student Work/Submitted files/Örnek Teams/Ödev 1/Version 9/alistirma.go":  right,
		"Student Work/Submitted files/Örnek Teams/Ödev 1/Version 10/alistirma.go": flawed,
		"Student Work/Submitted files/Örnek Sürüm/Ödev 1/Version 1/alistirma.go":  right,
		"Student Work/Submitted files/Örnek Sürüm/Ödev 1/Version 2/rapor.pdf":     "",
		"B şubesi.tar.gz":   solved.under("Örnek Ali/").with(files{"Örnek Can/alistirma.go": flawed}).tarGz(t),
		"Örnek Tar.tgz":     solved.tarGz(t),
		"Örnek Rar.rar":     storedRar("01-bagels/alistirma.go", right),
		"Örnek Yedi.7z":     "7z",
		"Örnek Git.zip":     solved.with(files{".git/paket": strings.Repeat("0", 201<<20)}).zip(t),
		"20230101_odev1.go": right,
		"Örnek Ayşe.go.txt": flawed,
		"alistirma (1).go":  right,
		"yoklama.pdf":       "",
	}.with(solved.under("Örnek Çizgi/_odev/")).write(t, t.TempDir())
	want := map[string]int{
		"Örnek Moodle": 3, "Örnek Eski": 3, "Örnek Metin": 3, "Örnek Adaş (14)": 3, "Örnek Adaş (15)": 2, "Örnek Şişkin": 0, "Örnek Düz": 3,
		"ornekcanvas": 3, "ornekgec": 2, "Örnek Teams": 2, "Örnek Sürüm": 3, "Örnek Ali": 3, "Örnek Can": 2,
		"Örnek Tar": 3, "Örnek Rar": 3, "Örnek Yedi": 0, "Örnek Git": 3, "Örnek Çizgi": 3,
		"20230101_odev1": 3, "Örnek Ayşe": 2, "alistirma (1)": 3,
	}

	results, out := puanla(t, teacher, class, nil)

	got := map[string]int{}
	for _, r := range results {
		got[r.Student] = r.Score
	}
	if len(results) != len(want) || !maps.Equal(got, want) {
		t.Errorf("puanlar %v; beklenen %v\n%s", got, want, out.stdout)
	}
	contains(t, "çıktı", out.stdout+out.stderr, "yoklama.pdf", ".7z desteklenmiyor", "200 MB")
}
