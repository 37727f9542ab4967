// Talim 2 (hatayı bul): Yazıyor ama tanımıyor.
//
// Ekranda "3. sütun: ağzına kadar dolu" yazıyor; gelgelelim hakem
// errors.Is(err, errFull) diye sorunca yanıt false. drop'u düzelt: iletiler
// aynı kalsın, hakem de check'in (verilen.go) döndürdüğü her hatayı
// tanıyabilsin.
package talim

import "fmt"

func drop(heights []int, col int) error {
	if err := check(heights, col); err != nil {
		return fmt.Errorf("%d. sütun: %v", col+1, err)
	}
	heights[col]++
	return nil
}
