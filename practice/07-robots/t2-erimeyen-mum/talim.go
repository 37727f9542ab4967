// Talim 2 (hatayı bul): Erimeyen mum.
//
// burn, mumu dakikada bir milim eritecek; boyu sıfıra inen mum da sönecek.
// Ama köşkün mumu yüz yıldır yanıyor, bir milim bile kısalmadı. Herkes perili
// olduğunu söylüyor. Sen inanma, düzelt.
package talim

type candle struct {
	length int
	lit    bool
}

func (c candle) burn(minutes int) {
	if !c.lit {
		return
	}
	c.length = max(c.length-minutes, 0)
	c.lit = c.length > 0
}
