package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := blow
	edge := func(alive bool) func([]bool) []bool {
		return func(row []bool) []bool {
			next := right(row)
			copy(next, []bool{alive})
			return next
		}
	}
	trial.Catch(t, TestBlow, &blow, []trial.Bug[func([]bool) []bool]{
		{Story: "Rüzgârı ters estiriyor: hücreler sola kayıyor.", Code: func(row []bool) []bool {
			cut := min(1, len(row))
			return slices.Concat(row[cut:], row[:cut])
		}},
		{Story: "Sağ kenardan çıkan canlı, soldan girmeyip kayboluyor.", Code: edge(false)},
		{Story: "Sağ kenardan ölü bir hücre çıksa da soldan canlı giriyor.", Code: edge(true)},
		{Story: "Doğru sonucu döndürüyor ama kendisine verilen satırı da kaydırıyor.", Code: func(row []bool) []bool {
			copy(row, right(row))
			return row
		}},
	})
}
