package sheet

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"example.com/gogiller/internal/grade"
)

// CSV, Türkçe Excel'in çift tıklamayla açacağı not çizelgesidir. Puanlanamayan
// dersin hücresinde sıfır değil, nedeni yazar.
func CSV(cards []grade.Card) ([]byte, error) {
	out := bytes.NewBufferString("\uFEFFöğrenci;")
	for _, mark := range cards[0].Marks {
		out.WriteString(field(mark.Title()) + ";")
	}
	out.WriteString("puan\r\n")
	for _, card := range cards {
		out.WriteString(field(card.Student) + ";")
		for _, mark := range card.Marks {
			cell := string(mark.Problem)
			if mark.Problem == "" || mark.Problem == grade.NoBuild {
				cell = strconv.Itoa(mark.Score())
			}
			out.WriteString(cell + ";")
		}
		// Tırnak olmazsa, ayracı tahmin eden programlar (Gnumeric) puandaki virgülü ayraç sanır.
		out.WriteString(`"` + percent(card) + "\"\r\n")
	}
	return out.Bytes(), nil
}

func field(name string) string {
	if name = asText(name); strings.ContainsAny(name, `;"`) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

var (
	formula   = regexp.MustCompile(`^\s*[=+\-@＝＋－＠]`)
	numeric   = regexp.MustCompile(`^[\d\s.,:/%eE+-]*\d[\s%]*$`)
	studentNo = regexp.MustCompile(`^[1-9]\d{0,10}$`) // sayı sanılsa da olduğu gibi görünür
)

// asText, Excel'in formül, tarih ya da sayı sanıp değiştireceği adın başına ' koyar.
func asText(name string) string {
	if formula.MatchString(name) || numeric.MatchString(name) && !studentNo.MatchString(name) {
		return "'" + name
	}
	return name
}
