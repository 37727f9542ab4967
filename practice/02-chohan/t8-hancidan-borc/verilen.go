package talim

import "errors"

// Denetim, testini sınarken borrow'un yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var borrow = func(debt, amount int) (int, error) {
	if amount < 1 {
		return debt, errors.New("en az bir suşi iste")
	}
	if debt+amount > 50 {
		return debt, errors.New("defterde yer kalmadı")
	}
	return debt + amount, nil
}
