// Talim 1 (derlet): El feneri.
//
// Feneri her yakışında pil 10 azalacak; pil 10'dan azsa fener yanmayacak, pil
// de olduğu gibi kalacak. flash, fenerin yanıp yanmadığını söylüyor. Daha
// doğrusu söyleyecek: derlenmiyor. İmzasına dokunmadan düzelt.
package talim

func flash(battery *int) bool {
	if battery < 10 {
		return false
	}
	battery -= 10
	return true
}
