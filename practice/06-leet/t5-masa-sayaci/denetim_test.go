package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right, shared := newMeter, 0
	trial.Catch(t, TestMeter, &newMeter, []trial.Bug[func(int) func(int) int]{
		{Story: "Dakikanın fiyatına bakmıyor; her dakikayı 1 lira sayıyor.", Code: func(int) func(int) int { return right(1) }},
		{Story: "Eski borcu unutuyor; yalnızca son dakikaların parasını istiyor.", Code: func(price int) func(int) int {
			return func(minutes int) int { return minutes * price }
		}},
		{Story: "Belleği kısa: borca yalnızca son iki çağrının dakikalarını katıyor.", Code: func(price int) func(int) int {
			last := 0
			return func(minutes int) int {
				total := (last + minutes) * price
				last = minutes
				return total
			}
		}},
		{Story: "Aynı anda açık duran masaların borçları birbirine karışıyor.", Code: func(price int) func(int) int {
			shared = 0
			return func(minutes int) int {
				shared += minutes * price
				return shared
			}
		}},
	})
}
