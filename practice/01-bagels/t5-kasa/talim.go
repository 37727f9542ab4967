// Talim 5 (derlet): Kaç kasa gerek?
//
// Bir kasaya 12 elma sığıyor; yarım kalan kasa da sayılır. crates bunu hesaplayacak
// ama içine başka bir dil karışmış. Go'ya çevir.
//
//	crates(12) → 1    crates(13) → 2    crates(0) → 0
package talim

func crates(apples int) int {
	count := 0
	while apples > 0 {
		apples -= 12
		count++
	}
	return count
}
