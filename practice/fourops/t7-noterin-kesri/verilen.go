package talim

import "errors"

type fraction struct {
	num, den int
}

// Denetim, testini sınarken newFraction'ın yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var newFraction = func(num, den int) (fraction, error) {
	if den == 0 {
		return fraction{}, errors.New("payda sıfır olamaz")
	}
	if den < 0 {
		num, den = -num, -den
	}
	common, rest := den, max(num, -num)
	for rest != 0 {
		common, rest = rest, common%rest
	}
	return fraction{num / common, den / common}, nil
}
