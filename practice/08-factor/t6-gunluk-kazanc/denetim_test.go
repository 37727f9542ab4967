package talim

import (
	"math"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := average
	trial.Catch(t, TestAverage, &average, []trial.Bug[func(...int) float64]{
		{Story: "Son günü hesaba katmıyor.", Code: func(golds ...int) float64 {
			return right(golds[:max(0, len(golds)-1)]...)
		}},
		{Story: "Tam sayılarla bölüyor; küsurat kayboluyor.", Code: func(golds ...int) float64 {
			return math.Trunc(right(golds...))
		}},
		{Story: "Siftahsız günleri yaşanmamış sayıyor.", Code: func(golds ...int) float64 {
			return right(slices.DeleteFunc(slices.Clone(golds), func(gold int) bool { return gold == 0 })...)
		}},
		{Story: "Defter bomboşken sonsuz kazanç gösteriyor.", Code: func(golds ...int) float64 {
			if len(golds) == 0 {
				return math.Inf(1)
			}
			return right(golds...)
		}},
	})
}
