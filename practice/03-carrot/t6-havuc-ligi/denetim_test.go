package talim

import (
	"fmt"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	league := map[string]record{"Ayşe": {games: 4, wins: 2}}
	for _, test := range []struct {
		name string
		won  bool
		want record
	}{
		{"Ayşe", true, record{games: 5, wins: 3}},
		{"Ali", false, record{games: 1}},
		{"Ayşe", false, record{games: 6, wins: 3}},
		{"Ali", true, record{games: 2, wins: 1}},
	} {
		call := fmt.Sprintf("addGame(%+v, %q, %t)", league, test.name, test.won)
		trial.Call(t, "%s", call)
		if addGame(league, test.name, test.won); league[test.name] != test.want {
			t.Fatalf("%s çağrısından sonra oyuncunun karnesi %+v; beklenen %+v", call, league[test.name], test.want)
		}
	}
}
