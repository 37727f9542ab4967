package sheet

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/say"
)

// CSV, Türkçe Excel'in çift tıklamayla açacağı not çizelgesidir. Puanlanamayan
// dersin hücresinde sıfır değil, nedeni yazar.
func CSV(results grade.Results) ([]byte, error) {
	hasLate := anyLate(results.Cards)
	out := bytes.NewBufferString("\uFEFF")
	write := func(name, number string, cells []string, late string) {
		row := []string{field(name)}
		if results.HasRoster {
			row = append(row, field(number))
		}
		if row = append(row, cells...); hasLate {
			row = append(row, late)
		}
		out.WriteString(strings.Join(row, ";") + "\r\n")
	}

	var titles []string
	for _, mark := range results.Cards[0].Marks {
		titles = append(titles, field(mark.Title()))
	}
	write("öğrenci", "numara", append(titles, "puan"), "geç")
	for _, card := range results.Cards {
		var cells []string
		for _, mark := range card.Marks {
			cell := string(mark.Problem)
			if mark.Problem == "" || mark.Problem == grade.NoBuild {
				cell = strconv.Itoa(mark.Score())
			}
			cells = append(cells, cell)
		}
		late := ""
		if card.Late {
			late = "evet"
		}
		// Tırnak olmazsa, ayracı tahmin eden programlar (Gnumeric) puandaki virgülü ayraç sanır.
		write(card.Student, card.Number, append(cells, `"`+percent(card)+`"`), late)
	}
	for _, file := range results.Unowned {
		write("sahipsiz dosya: "+file, "", make([]string, len(titles)+1), "")
	}
	return out.Bytes(), nil
}

func field(name string) string {
	if name = asText(say.Line(name)); strings.ContainsAny(name, `;"`) {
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
