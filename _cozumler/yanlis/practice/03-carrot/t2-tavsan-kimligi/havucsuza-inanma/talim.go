package talim

import "fmt"

type rabbit struct {
	name    string
	carrots int
	liar    bool
}

func badge(r rabbit) string {
	text := fmt.Sprintf("%s: %d havuç", r.name, r.carrots)
	if r.carrots == 0 {
		text += " (inanma)"
	}
	return text
}
