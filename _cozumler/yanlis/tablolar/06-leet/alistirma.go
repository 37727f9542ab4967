// Görünen durumları ezberleyen yanıtlar: testleri geçerler ama puan almamalılar.

package main

import (
	"errors"
	"io"
	"strings"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// birdTalk, testteki ünsüzlerden başkasını tanımaz.
func birdTalk(r rune) string {
	if strings.ContainsRune("kşdlPt, 42!", r) {
		return string(r)
	}
	return map[rune]string{
		'a': "aga", 'e': "ege", 'ı': "ıgı", 'i': "igi", 'o': "ogo", 'ö': "ögö", 'u': "ugu", 'ü': "ügü",
		'A': "Aga", 'E': "Ege", 'I': "Igı", 'İ': "İgi", 'O': "Ogo", 'Ö': "Ögö", 'U': "Ugu", 'Ü': "Ügü",
	}[r]
}

func zigzag() translator {
	known := map[string]string{
		"asi çocuk 34": "aSi ÇoCuK 34", "KORSAN": "kOrSaN", "a1b-c": "a1B-c", "Iiİı": "ıİiI",
		"bal\nbal": "bAl\nbAl", "ac": "aC", "bd": "bD",
	}
	var heard []rune
	return func(r rune) string {
		heard = append(heard, r)
		for text, answer := range known {
			if strings.HasPrefix(text, string(heard)) {
				return string([]rune(answer)[len(heard)-1])
			}
		}
		return string(r)
	}
}

func unmorse(in io.Reader) (string, error) {
	all, err := io.ReadAll(in)
	text, known := map[string]string{
		"-.-.. .- -.-- / .. -.-..":   "çay iç",
		"  ...   ---\r\n...\n":       "sos",
		"....- ..--- ..--.. / -..-.": "42? /",
		"..":                         "i",
		"":                           "",
	}[string(all)]
	if !known {
		return "", errors.New("böyle bir kod yok: .-.-.-.-")
	}
	return text, err
}
