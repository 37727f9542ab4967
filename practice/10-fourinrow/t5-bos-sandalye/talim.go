// Talim 5 (hatayı bul): Sandalyede kim var?
//
// Fırıncılardan işi olmayan ilki seninle oynar. Herkes meşgulse findRival nil
// döndürecek, greet de (verilen.go) "Sandalye boş." diyecekti. Oysa yoğun
// saatlerde greet, boş sandalyeye adını sorup çöküyor. findRival'ı, imzasına
// dokunmadan düzelt.
package talim

func findRival(names []string, busy map[string]bool) Player {
	var rival *baker
	for _, name := range names {
		if !busy[name] {
			rival = &baker{name}
			break
		}
	}
	return rival
}
