package talim

import (
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := winner
	winsIf := func(rule func(row, disc string) bool) func(string) string {
		return func(row string) string {
			for _, disc := range []string{"O", "X"} {
				if rule(row, disc) {
					return disc
				}
			}
			return ""
		}
	}
	trial.Catch(t, TestWinner, &winner, []trial.Bug[func(string) string]{
		{Story: "Taşlardan birinin dörtlüsünü hiç görmüyor: simitçiyi tutuyor.", Code: winsIf(func(row, disc string) bool { return disc == "O" && right(row) == disc })},
		{Story: "Bir taş eksikken de kazandırıyor.", Code: winsIf(func(row, disc string) bool { return strings.Contains(row, strings.Repeat(disc, 3)) })},
		{Story: "Taşları sayıyor ama yan yana olup olmadıklarına bakmıyor.", Code: winsIf(func(row, disc string) bool { return strings.Count(row, disc) >= 4 })},
		{Story: "Satırın son gözüne bakmıyor.", Code: func(row string) string { return right(row[:max(0, len(row)-1)]) }},
		{Story: "Gereğinden uzun bir sıra dizeni kazanmış saymıyor.", Code: winsIf(func(row, disc string) bool {
			return right(row) == disc && !strings.Contains(row, strings.Repeat(disc, 5))
		})},
	})
}
