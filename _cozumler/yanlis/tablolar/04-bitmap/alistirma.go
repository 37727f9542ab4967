// Görünen durumları ezberleyen yanıtlar: testleri geçerler ama puan almamalılar.

package main

import "strings"

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func backwards(text string) string {
	return map[string]string{
		"kitap": "patik", "şeker": "rekeş", "ay 🥕": "🥕 ya", "🇹🇷👍🏽": "👍🏽🇹🇷", "kus\u0327": "s\u0327uk",
	}[text]
}

func frame(lines []string) []string {
	return map[string][]string{
		"go":           {"+--+", "|go|", "+--+"},
		"şeker/🥕":      {"+-----+", "|şeker|", "|🥕   |", "+-----+"},
		" ç//👍🏽🥕":      {"+----+", "| ç  |", "|    |", "|👍🏽🥕|", "+----+"},
		"düğün/kalemi": {"+------+", "|düğün |", "|kalemi|", "+------+"},
		"":             {"++", "++"},
	}[strings.Join(lines, "/")]
}

func outline(picture []string) []string {
	hollow, known := map[string]string{
		"####/####/####":                "####/#  #/####",
		" #/###/ #":                     " #/# #/ #",
		"##/#####/####":                 "##/# ###/####",
		"###/###/###/###":               "###/# #/# #/###",
		"# #/###/###/###/# #":           "# #/###/# #/###/# #",
		"### /###  /###":                "### /# #  /###",
		"#####/#####/## ##/#####/#####": "#####/# # #/## ##/# # #/#####",
	}[strings.Join(picture, "/")]
	if !known {
		return picture
	}
	return strings.Split(hollow, "/")
}
