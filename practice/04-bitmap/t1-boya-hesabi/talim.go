// Talim 1 (derlet): Boya hesabı.
//
// Tabelacı, şablondaki her # için bir damla boya harcıyor; başka işaretlere
// fırça sürmüyor. drops damlaları sayacak ama derlenmiyor. Düzelt:
//
//	drops("## .#") → 3
package talim

func drops(stencil string) int {
	count := 0
	for _, r := range stencil {
		if r == "#" {
			count++
		}
	}
	return count
}
