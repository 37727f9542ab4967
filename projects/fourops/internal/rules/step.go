package rules

import "fmt"

// Op, dört işlemden biridir. Değeri, işlemin ekrandaki simgesidir.
type Op rune

// Dört işlem.
const (
	Add Op = '+'
	Sub Op = '-'
	Mul Op = '*'
	Div Op = '/'
)

// Apply, a ile b'ye işlemi uygular. Bölme yuvarlanmaz: 7 / 2, yedi bölü ikidir.
func (op Op) Apply(a, b Number) (Number, error) {
	switch op {
	case Add:
		return Fraction(a.num*b.den()+b.num*a.den(), a.den()*b.den())
	case Sub:
		return Fraction(a.num*b.den()-b.num*a.den(), a.den()*b.den())
	case Mul:
		return Fraction(a.num*b.num, a.den()*b.den())
	case Div:
		return Fraction(a.num*b.den(), a.den()*b.num)
	}
	return Number{}, fmt.Errorf("%q diye bir işlem yok", op)
}

// Step, sonucuyla birlikte tek bir işlemdir.
type Step struct {
	A      Number
	Op     Op
	B      Number
	Result Number
}

// String, adımı "40 * 7 = 280" biçiminde yazar.
func (s Step) String() string {
	return fmt.Sprintf("%v %c %v = %v", s.A, s.Op, s.B, s.Result)
}
