package sinif

import (
	"fmt"
	"maps"
	"testing"
)

func TestRoster(t *testing.T) {
	teacher := course(t, bagels).with(files{"odev.txt": "1\n"}).write(t, t.TempDir())
	solved := solution(t, bagels)

	t.Run("sınıf listesi", func(t *testing.T) {
		class := files{
			"ORNEK_ISIK_odev1/alistirma.go": solved, "0230102/alistirma.go": solved,
			"ece örnek/alistirma.go": solved, "Konuk Deneme/alistirma.go": solved,
		}.write(t, t.TempDir())
		out := files{"liste.csv": "Go dersi\n\nNUMARA;ADI;SOYADI\n0230101;Işık;Örnek\n0230102;Can;Örnek\n" +
			"0230103;Ece;Örnek\n0230104;Ece;Örnek\n0230105;=1+1;Örnek\n"}.write(t, t.TempDir())
		results, _ := puanla(t, teacher, class, nil, "-liste", out+"/liste.csv", "-csv", out+"/notlar.csv")
		got := map[string]int{}
		for _, r := range results {
			got[r.Student] += r.Score
		}
		want := map[string]int{"Işık Örnek": 3, "Can Örnek": 3, "Ece Örnek": 0, "=1+1 Örnek": 0, "ece örnek": 3, "Konuk Deneme": 3}
		if len(results) != 7 || !maps.Equal(got, want) {
			t.Errorf("%d satırda puanlar %v; beklenen 7 satırda %v", len(results), got, want)
		}
		contains(t, "CSV", text(t, out, "notlar.csv"), "numara", "0230101", "0230104", "'=1+1 Örnek")
	})

	t.Run("Moodle çizelgesi", func(t *testing.T) {
		const sheet = "\uFEFFIdentifier,\"Full name\",Grade,\"Maximum Grade\",\"Grade can be changed\",\"Feedback comments\"\n" +
			"\"Participant 11\",\"Örnek Ece\",,40.00,Yes,%s\n\"Participant 12\",\"Örnek Ece\",%s,40.00,Yes,%s\n"
		class := files{"Örnek Ece_12_assignsubmission_file/alistirma.go": solved}.write(t, t.TempDir())
		out := files{"bos.csv": fmt.Sprintf(sheet, "", "", "")}.write(t, t.TempDir())
		puanla(t, teacher, class, nil, "-liste", out+"/bos.csv", "-moodle", out+"/dolu.csv")
		want := fmt.Sprintf(sheet, `"Otomatik değerlendirme: Not verilmedi; teslim bulunamadı."`, "40.00", `"Otomatik değerlendirme: 3/3 görev tamam."`)
		if got := text(t, out, "dolu.csv"); got != want {
			t.Errorf("çizelge:\n%s\nbeklenen:\n%s", got, want)
		}
	})

	t.Run("Excel dosyası", func(t *testing.T) {
		class := files{"Örnek Can/alistirma.go": solved}.write(t, t.TempDir())
		out := files{"liste.xlsx": files{"xl/workbook.xml": ""}.zip(t)}.write(t, t.TempDir())
		got := execute(t, command(teacher, nil, defter, "puanla", class, "-liste", out+"/liste.xlsx"))
		if got.code != 1 {
			t.Errorf("puanla %d koduyla bitti; beklenen 1", got.code)
		}
		contains(t, "hata", got.stderr, "liste.xlsx", "CSV UTF-8")
	})
}
