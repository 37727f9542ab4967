// Talim 4 (derlet): Dünden bugüne.
//
// Bahçıvan her sabah yalnızca değişen satırları çapalıyor. changedRows, aynı
// boyuttaki iki alanı karşılaştırıp en az bir hücresi farklı olan satırların
// numaralarını küçükten büyüğe döndürecek. Ama derlenmiyor. Düzelt:
//
//	OO.     OO.
//	...  ,  .O.  → [1, 2]
//	O..     ..O
package talim

func changedRows(before, after [][]bool) []int {
	var changed []int
	for y := range before {
		if before[y] != after[y] {
			changed = append(changed, y)
		}
	}
	return changed
}
