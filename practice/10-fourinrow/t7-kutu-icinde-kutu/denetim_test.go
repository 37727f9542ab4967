package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	pack := func(items ...Item) Item { return box{items} }
	deep := Item(baklava{1})
	for range 20 {
		deep = pack(deep, baklava{1})
	}
	for _, test := range []struct {
		order string
		item  Item
		want  int
	}{
		{"4 dilim", baklava{4}, 4},
		{"simit", simit{}, 0},
		{"boş kutu", pack(), 0},
		{"kutu[3 dilim, simit, 5 dilim]", pack(baklava{3}, simit{}, baklava{5}), 8},
		{"kutu[kutu[6 dilim], 2 dilim, kutu[1 dilim]]", pack(pack(baklava{6}), baklava{2}, pack(baklava{1})), 9},
		{"iç içe 20 kutuya dağılmış 21 dilim", deep, 21},
	} {
		trial.Call(t, "countPieces(%s)", test.order)
		if got := countPieces(test.item); got != test.want {
			t.Errorf("countPieces(%s) = %d; beklenen %d", test.order, got, test.want)
		}
	}
}
