// Talim 4 (hatayı bul): Donan masa.
//
// Oyuncular aynı masada, ayrı goroutine'lerde kart kapışıyor. Biri zaten açık
// olan bir karta tıklayınca oyun herkes için donuyor. flip'i düzelt: kapalı
// kartı açıp true, açık kartta false döndürsün. Aynı karta aynı anda tıklayan
// iki oyuncudan yalnızca biri true almalı. table türü verilen.go'da.
package talim

func (t *table) flip(pos int) bool {
	t.mu.Lock()
	if t.open[pos] {
		return false
	}
	t.open[pos] = true
	t.mu.Unlock()
	return true
}
