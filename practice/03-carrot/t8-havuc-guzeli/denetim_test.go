package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := best
	trial.Catch(t, TestBest, &best, []trial.Bug[func(a, b carrot) carrot]{
		{Story: "Boyları farklı havuçlardan hep önce geleni seçiyor.", Code: func(a, b carrot) carrot {
			if a.length != b.length {
				return a
			}
			return right(a, b)
		}},
		{Story: "Boyları farklı havuçlardan hep sonra geleni seçiyor.", Code: func(a, b carrot) carrot {
			if a.length != b.length {
				return b
			}
			return right(a, b)
		}},
		{Story: "Isırıkları hiç saymıyor; boylar eşitse ödülü önce gelene veriyor.", Code: func(a, b carrot) carrot {
			if a.length == b.length {
				return a
			}
			return right(a, b)
		}},
		{Story: "Önce ısırıklara bakıyor; boyu ancak onlar eşitse ölçüyor.", Code: func(a, b carrot) carrot {
			switch {
			case a.bites < b.bites:
				return a
			case b.bites < a.bites:
				return b
			}
			return right(a, b)
		}},
		{Story: "Tam beraberlikte ödülü yanlış kişiye veriyor.", Code: func(a, b carrot) carrot { return right(b, a) }},
	})
}
