package talim

import (
	"fmt"
	"maps"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	before := map[string]int{"ramen": 2, "tempura": 5}
	for _, test := range []struct {
		dish    string
		count   int
		message string
		after   map[string]int
	}{
		{"tempura", 3, "", map[string]int{"ramen": 2, "tempura": 2}},
		{"ramen", 1, "", map[string]int{"ramen": 1, "tempura": 5}},
		{"ramen", 2, "", map[string]int{"tempura": 5}},
		{"ramen", 3, "yalnızca 2 ramen var", before},
		{"tempura", 9, "yalnızca 5 tempura var", before},
		{"mantı", 1, "mantı yok", before},
	} {
		pantry := maps.Clone(before)
		call := fmt.Sprintf("serve(%v, %q, %d)", before, test.dish, test.count)
		trial.Call(t, "%s", call)
		switch err := serve(pantry, test.dish, test.count); {
		case test.message == "" && err != nil:
			t.Errorf("%s, %q hatasını döndürdü; beklenen nil", call, err)
		case test.message != "" && (err == nil || err.Error() != test.message):
			t.Errorf("%s = %v; beklenen %q hatası", call, err, test.message)
		case !maps.Equal(pantry, test.after):
			t.Errorf("%s çağrısından sonra kiler %v; beklenen %v", call, pantry, test.after)
		}
	}
}
