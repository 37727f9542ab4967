package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := verdict
	bribed := func(whenClaim, whenCarrot bool, says string) func(bool, bool) string {
		return func(claim, carrot bool) string {
			if claim == whenClaim && carrot == whenCarrot {
				return says
			}
			return right(claim, carrot)
		}
	}
	trial.Catch(t, TestVerdict, &verdict, []trial.Bug[func(bool, bool) string]{
		{Story: "Havucu olan herkesi dürüst sayıyor.", Code: bribed(false, true, "dürüst")},
		{Story: "İki tür yalancıya da aynı lakabı takıyor.", Code: bribed(true, false, "sinsi")},
		{Story: "Havucu olmayan herkese blöfçü diyor.", Code: bribed(false, false, "blöfçü")},
		{Story: `"Bende" diyen hiç kimseye inanmıyor.`, Code: bribed(true, true, "blöfçü")},
	})
}
