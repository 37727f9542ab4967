package roster

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/submission"
)

func mustParse(t *testing.T, text string) *Roster {
	t.Helper()
	r, err := parse([]byte(text), ".csv")
	if err != nil {
		t.Fatalf("parse(%q): %v", text, err)
	}
	return r
}

var forms = map[string]string{
	"düz":              "numara,ad soyad\n0101,Ayşe Örnek\n0102,Can Örnek\n",
	"iki ad sütunu":    "\uFEFFSIRA;ÖĞRENCİ NO;SOYADI;ADI\r\n1;0101;Örnek;Ayşe\r\n;;;\r\n2;0102;Örnek;Can",
	"üstte başlık":     "Go dersi, güz, A şubesi\n\nStudent ID\tFirst name\tLast name\n0101\tAyşe\tÖrnek\n0102\tCan\tÖrnek\n",
	"sep satırı":       "sep=|\nNo|Ad Soyad|Numara\n1|Ayşe Örnek|=\"0101\"\n2|Can Örnek|'0102\nToplam: 2\n",
	"Windows-1254":     "no;ad;soyad\r0101;Ay\xfee;\xd6rnek\r0102;Can;\xd6rnek\r",
	"başlıksız":        "Sınıf listesi\n1;0101;Ayşe;Örnek\n2;0102;Can;Örnek\n",
	"tek sütun":        "0101 Ayşe Örnek\n0102 Can Örnek\n",
	"yinelenmiş satır": "Ayşe Örnek,0101\nCan Örnek,0102\nAyşe Örnek,0101\n",
}

func TestForms(t *testing.T) {
	for name, text := range forms {
		var got []string
		for _, p := range mustParse(t, text).people {
			got = append(got, p.label())
		}
		if want := []string{"Ayşe Örnek (0101)", "Can Örnek (0102)"}; !slices.Equal(got, want) {
			t.Errorf("%s: %q okundu; beklenen %q", name, got, want)
		}
	}
	if r := mustParse(t, ",Örnek Ayşe\n230.102,Örnek Can\n"); len(r.people) != 2 || r.people[1].number != "230102" {
		t.Errorf("%+v okundu; beklenen numarasız Ayşe ile 230102 numaralı Can", r.people)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "öğrenci bulamadım",
		"PK\x03\x04":                       "Farklı Kaydet",
		"numara;ad\n101;\"Ayşe\n102;Can\n": "2. satır: açılan tırnak",
		"numara;ad\n101;Ayşe\n\n101;Can\n": "4. satır: 101 numarası 2. satırda",
		"numara;ad\n2,02E+10;Ayşe\n":       "2. satır: Excel",
		"numara,ad\n101,Örnek, Ayşe\n102,Can\n": "2. satır: 3 hücre",
	} {
		if _, err := parse([]byte(text), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("parse(%q) = %v; beklenen %q", text, err, want)
		}
	}
}

func TestMatch(t *testing.T) {
	r := mustParse(t, "numara;ad soyad\n0101;Işık Örnek\n0102;Ali Örnek\n0103;Can Ali Örnek\n0104;Ece Örnek\n0105;Ece Örnek\n1;Su Deneme\n")
	for name, want := range map[string]string{
		"ISIK_ORNEK": "0101", "ornekisik": "0101", "O\u0308rnek.Is\u0327ık-odev1": "0101", "0101_odev1": "0101",
		"ali ornek": "0102", "can-ali-örnek": "0103", "ornekcanali": "0103", "Ece Örnek 0105": "0105",
		"101": "listede yok", "201012": "listede yok", "odev1": "listede yok", "Vali Örnek": "listede yok",
		"Ece Örnek":      "Ece Örnek (0104) ya da Ece Örnek (0105)",
		"0101 Ali Örnek": "Işık Örnek (0101) ya da Ali Örnek (0102)",
		"Can Örnek":      "Can Ali Örnek (0103) olabilir",
	} {
		rows, _ := r.Match([]submission.Student{{Name: name, Paths: []string{"teslim"}}}, nil)
		s := rows[slices.IndexFunc(rows, func(s submission.Student) bool { return len(s.Paths) > 0 })]
		matched := s.Number == want && len(rows) == 6
		apart := s.Number == "" && len(rows) == 7 && strings.Contains(strings.Join(s.Notes, " "), want)
		if !matched && !apart {
			t.Errorf("%q teslimi %+v oldu; beklenen %q", name, s, want)
		}
	}
}

const worksheet = "\uFEFFTanımlayıcı,\"Tam ad\",Not,\"Enyüksek not\",\"Not değiştirilebilir\",\"Geribildirim yorumları\"\r\n" +
	"Katılımcı7,\"Örnek Ece\",%s,\"20,00\",Evet,%s\r\n" +
	"Katılımcı8,\"Örnek Ece\",,\"20,00\",Evet,%s\r\n" +
	"Katılımcı9,\"Örnek Can\",\"5,00\",\"20,00\",Hayır,\r\n"

// fill, teslimi olan herkese üç görevden ikisini vererek çizelgeyi doldurur.
func fill(r *Roster, students ...submission.Student) (string, error) {
	students, _ = r.Match(students, nil)
	var cards []grade.Card
	for _, s := range students {
		cards = append(cards, grade.Card{Student: s.Name, Number: s.Number, Late: s.Late, Marks: []grade.Mark{{
			Answers: []grade.Answer{{Outcome: grade.Right}, {Outcome: grade.Right}, {Task: "05-life/3"}},
		}}})
	}
	data, err := r.Worksheet(cards)
	return string(data), err
}

func TestWorksheet(t *testing.T) {
	text := fmt.Sprintf(worksheet, "", "=Aferin", "")
	want := fmt.Sprintf(worksheet, `"13,33"`,
		`"'=Aferin Otomatik değerlendirme: 2/3 görev tamam. Kalanlar: 05-life/3. Geç teslim edildi."`,
		`"Otomatik değerlendirme: Not verilmedi; teslim bulunamadı."`)
	for range 2 { // dolu çizelgeyi yeniden doldurmak bir şey değiştirmez
		got, err := fill(mustParse(t, text),
			submission.Student{Name: "Örnek Ece", Participant: "7", Late: true}, submission.Student{Name: "Örnek Can", Participant: "9"})
		if err != nil || got != want {
			t.Fatalf("çizelge (%v):\n%s\nbeklenen:\n%s", err, got, want)
		}
		text = got
	}
	scaled := mustParse(t, "Identifier,Full name,Grade,Scale\nParticipant 1,Örnek Can,,\"Kaldı\nGeçti\"\n")
	if _, err := fill(scaled); err == nil || !strings.Contains(err.Error(), "ölçek") {
		t.Errorf("ölçekli çizelgede hata %v; beklenen, ölçeği anan bir hata", err)
	}
}

func FuzzRoster(f *testing.F) {
	for _, text := range forms {
		f.Add(text, "ornek_ayse")
	}
	f.Add(fmt.Sprintf(worksheet, "", "", ""), "Örnek Ece")
	f.Fuzz(func(t *testing.T, text, name string) {
		r, err := parse([]byte(text), "")
		if err != nil {
			return
		}
		student := submission.Student{Name: name, Paths: []string{"teslim"}}
		rows, _ := r.Match([]submission.Student{student}, []string{name})
		if len(rows) < len(r.people) || !slices.ContainsFunc(rows, func(s submission.Student) bool { return len(s.Paths) > 0 }) {
			t.Fatalf("bir kişi ya da teslim kayboldu: %+v", rows)
		}
		if filled, err := fill(r, student); err == nil {
			before, _ := split(r.text, r.separator)
			if after, err := split(strings.TrimPrefix(filled, "\uFEFF"), r.separator); err == nil && len(after) != len(before) {
				t.Fatalf("çizelgenin satır sayısı değişti:\n%s", filled)
			}
		}
	})
}
