package rules

import (
	"errors"
	"math"
	"testing"
)

// frac, zaten sade olan bir kesri Fraction'a uğramadan kurar.
func frac(num, den int64) Number {
	return Number{num, den - 1}
}

func TestZeroValueIsZero(t *testing.T) {
	var zero Number
	if num, den := zero.Parts(); num != 0 || den != 1 {
		t.Fatalf("sıfır değeri %d/%d; beklenen 0/1", num, den)
	}
	if zero != Whole(0) || zero.String() != "0" || zero.Trunc() != 0 {
		t.Errorf("sıfır değeri %v; Whole(0) ile aynı olmalıydı", zero)
	}
	if got, err := Add.Apply(zero, frac(7, 2)); err != nil || got != frac(7, 2) {
		t.Errorf("0 + (7/2) = %v, %v; beklenen (7/2)", got, err)
	}
	if got, err := Sub.Apply(frac(7, 2), frac(7, 2)); err != nil || got != zero {
		t.Errorf("(7/2) - (7/2) = %v, %v; beklenen sıfır değeri", got, err)
	}
}

func TestFractionRefusesHugeDenominators(t *testing.T) {
	for _, den := range []int64{Limit + 1, -Limit - 1, math.MinInt64} {
		if got, err := Fraction(1, den); !errors.Is(err, ErrTooBig) {
			t.Errorf("Fraction(1, %d) = %v, %v; beklenen ErrTooBig", den, got, err)
		}
	}
}

func TestApply(t *testing.T) {
	tests := []struct {
		a    Number
		op   Op
		b    Number
		want string
		err  error
	}{
		{Whole(40), Mul, Whole(7), "280", nil},
		{Whole(3), Sub, Whole(5), "(-2)", nil},
		{Whole(7), Sub, Whole(7), "0", nil},
		{Whole(14), Div, Whole(4), "(7/2)", nil},
		{Whole(7), Div, Whole(-2), "(-7/2)", nil},
		{Whole(-6), Div, Whole(-3), "2", nil},
		{Whole(0), Div, Whole(-3), "0", nil},
		{frac(1, 2), Add, frac(1, 3), "(5/6)", nil},
		{frac(1, 2), Sub, frac(1, 3), "(1/6)", nil},
		{frac(7, 2), Mul, frac(4, 3), "(14/3)", nil},
		{frac(7, 2), Div, frac(7, 4), "2", nil},
		{Whole(Limit - 1), Add, Whole(1), "999999999", nil},
		{frac(Limit, Limit-1), Mul, frac(Limit-1, Limit), "1", nil},
		{Whole(7), Div, Whole(0), "", ErrZeroDivisor},
		{Whole(0), Div, Whole(0), "", ErrZeroDivisor},
		{Whole(1 - Limit), Sub, Whole(1), "(-999999999)", nil},
		{Whole(1), Div, Whole(Limit), "(1/999999999)", nil},
		{Whole(Limit), Add, Whole(1), "", ErrTooBig},
		{Whole(-Limit), Sub, Whole(1), "", ErrTooBig},
		{Whole(Limit), Mul, Whole(Limit), "", ErrTooBig},
		{frac(1, Limit), Div, Whole(2), "", ErrTooBig},
	}
	for _, test := range tests {
		got, err := test.op.Apply(test.a, test.b)
		if !errors.Is(err, test.err) || err == nil && got.String() != test.want {
			t.Errorf("%v %c %v = %v, %v; beklenen %s, %v", test.a, test.op, test.b, got, err, test.want, test.err)
		}
	}
	if _, err := Op('%').Apply(Whole(7), Whole(2)); err == nil {
		t.Error("7 % 2 hata vermedi; beşinci bir işlem yok")
	}
}

func TestTruncCutsTowardZero(t *testing.T) {
	for n, want := range map[Number]int{frac(7, 2): 3, frac(-7, 2): -3, frac(2999, 3): 999, frac(-1, 3): 0, Whole(-5): -5} {
		if got := n.Trunc(); got != want {
			t.Errorf("%v.Trunc() = %d; beklenen %d", n, got, want)
		}
	}
}
