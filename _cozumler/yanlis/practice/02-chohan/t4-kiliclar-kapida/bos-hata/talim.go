package talim

import "errors"

func admit(swords int) error {
	if swords > 0 {
		return errors.New("kılıçlar kapıda kalır")
	}
	return errors.New("")
}
