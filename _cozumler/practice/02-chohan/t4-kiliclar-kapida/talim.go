package talim

import "errors"

func admit(swords int) error {
	if swords > 0 {
		return errors.New("kılıçlar kapıda kalır")
	}
	return nil // "hata yok" demenin yolu boş ileti değil, nil'dir
}
