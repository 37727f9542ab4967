package talim

import (
	"iter"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := descent
	trial.Catch(t, TestDescent, &descent, []trial.Bug[func(int, int) iter.Seq[int]]{
		{Story: "İnişe başlamadan önce bir adım yükseliyor.", Code: func(start, step int) iter.Seq[int] {
			return right(start+step, step)
		}},
		{Story: "Son adım fazla gelince yerin altına iniyor.", Code: func(start, step int) iter.Seq[int] {
			plan := slices.Collect(right(start, step))
			plan[len(plan)-1] = start - (len(plan)-1)*step
			return slices.Values(plan)
		}},
		{Story: "Adımlar yere tam denk gelince iki kez konuyor.", Code: func(start, step int) iter.Seq[int] {
			plan := slices.Collect(right(start, step))
			if start%step == 0 {
				plan = append(plan, 0)
			}
			return slices.Values(plan)
		}},
		{Story: "İlk gezintinin sayılarını unutmuyor; sonrakinde onları da veriyor.", Code: func(start, step int) iter.Seq[int] {
			var plan []int
			return func(yield func(int) bool) {
				plan = slices.AppendSeq(plan, right(start, step))
				slices.Values(plan)(yield)
			}
		}},
	})
}
