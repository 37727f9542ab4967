package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	type constructor = func(num, den int) (fraction, error)
	right := newFraction
	// spoil, doğru kurucunun verdiği kesri sonradan bozar.
	spoil := func(change func(f fraction, num, den int) fraction) constructor {
		return func(num, den int) (fraction, error) {
			f, err := right(num, den)
			if err != nil {
				return f, err
			}
			return change(f, num, den), nil
		}
	}
	trial.Catch(t, TestNewFraction, &newFraction, []trial.Bug[constructor]{
		{Story: "Kesri sadeleştirmiyor.", Code: spoil(func(_ fraction, num, den int) fraction {
			if den < 0 {
				return fraction{-num, -den}
			}
			return fraction{num, den}
		})},
		{Story: "Paydadaki eksiyi olduğu yerde bırakıyor.", Code: spoil(func(f fraction, _, den int) fraction {
			if den < 0 {
				return fraction{-f.num, -f.den}
			}
			return f
		})},
		{Story: "Eksi kesirleri artıya çeviriyor.", Code: spoil(func(f fraction, _, _ int) fraction {
			return fraction{max(f.num, -f.num), f.den}
		})},
		{Story: "Paydası sıfır olan kesre hata vermiyor.", Code: func(num, den int) (fraction, error) {
			f, _ := right(num, den)
			return f, nil
		}},
		{Story: "Payı sıfır olan kesri de geri çeviriyor.", Code: func(num, den int) (fraction, error) {
			if num == 0 {
				den = 0
			}
			return right(num, den)
		}},
	})
}
