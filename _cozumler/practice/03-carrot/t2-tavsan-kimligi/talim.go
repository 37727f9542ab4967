package talim

import "fmt"

// Birlikte gezen üç değer, fonksiyona tek parametre olarak girer.
type rabbit struct {
	name    string
	carrots int
	liar    bool
}

func badge(r rabbit) string {
	text := fmt.Sprintf("%s: %d havuç", r.name, r.carrots)
	if r.liar {
		text += " (inanma)"
	}
	return text
}
