// Talim 4 (derlet): Kılıçlar kapıda kalır.
//
// Kaybeden samuray huysuz olur; o yüzden hana kılıçla girilmez. Kapıcı ne
// diyeceğini biliyor ama derleyiciye anlatamıyor. admit'in imzasına dokunmadan
// düzelt: kılıcı olana iletisi "kılıçlar kapıda kalır" olan bir hata dönsün,
// kılıcı olmayan hatasız girsin.
package talim

func admit(swords int) error {
	if swords > 0 {
		return "kılıçlar kapıda kalır"
	}
	return ""
}
