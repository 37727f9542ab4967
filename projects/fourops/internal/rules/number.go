// Package rules, Dört İşlem'in kurallarını bilir: sayılar, adımlar, masa ve puan.
// Ekrandan ve klavyeden haberi yoktur.
package rules

import (
	"errors"
	"fmt"
)

// Limit, masadaki bir sayının (kesirse payının ve paydasının) üst sınırıdır.
// Böyle iki sayının çarpımı int64'e rahatça sığar; hesap hiçbir zaman taşmaz.
const Limit = 999_999_999

// Hesabın yapılamadığı iki durum.
var (
	ErrZeroDivisor = errors.New("sıfıra bölünmez")
	ErrTooBig      = errors.New("sayı çok büyük; masaya en çok dokuz basamak sığar")
)

// Number, bir tam sayı ya da kesirdir. Hep en sade hâliyle ve paydası pozitif
// saklanır; bu yüzden == ile karşılaştırılabilir. Sıfır değeri 0 sayısıdır.
type Number struct {
	num       int64
	denMinus1 int64 // paydanın bir eksiği: sıfır değeri 0/0 değil, 0/1 olsun
}

func (n Number) den() int64 {
	return n.denMinus1 + 1
}

// Whole, n tam sayısını Number'a çevirir. n, Limit'i aşmamalıdır.
func Whole(n int) Number {
	return Number{num: int64(n)}
}

// Fraction, num/den kesrini sadeleştirerek kurar.
func Fraction(num, den int64) (Number, error) {
	if den == 0 {
		return Number{}, ErrZeroDivisor
	}
	common := gcd(num, den)
	num, den = num/common, den/common
	if min(num, den) < -Limit || max(num, den) > Limit {
		return Number{}, ErrTooBig
	}
	if den < 0 {
		num, den = -num, -den
	}
	return Number{num, den - 1}, nil
}

// gcd, Öklid'in yöntemiyle en büyük ortak böleni bulur. Sonuç eksi olabilir.
func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Parts, payı ve paydayı verir. Tam sayıların paydası 1'dir.
func (n Number) Parts() (num, den int) {
	return int(n.num), int(n.den())
}

// Trunc, virgülden sonrasını atar: 7/2 için 3, -7/2 için -3.
func (n Number) Trunc() int {
	return int(n.num / n.den())
}

// Natural, sayının 1, 2, 3… gibi bir sayma sayısı olup olmadığını söyler.
func (n Number) Natural() bool {
	return n.den() == 1 && n.num > 0
}

// String, kesirleri ve eksi sayıları paranteze alır ki işlemle karışmasınlar.
func (n Number) String() string {
	switch {
	case n.den() != 1:
		return fmt.Sprintf("(%d/%d)", n.num, n.den())
	case n.num < 0:
		return fmt.Sprintf("(%d)", n.num)
	}
	return fmt.Sprint(n.num)
}
