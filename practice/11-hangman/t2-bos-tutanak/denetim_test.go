package talim

import (
	"embed"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		city  string
		lives int
	}{{"Muş", 4}, {"İzmir", 0}, {`"Gazi" Antep`, 6}} {
		trial.Call(t, "record(%q, %d)", test.city, test.lives)
		got, err := record(test.city, test.lives)
		want := fmt.Sprintf(`{"sehir":%q,"can":%d}`, test.city, test.lives)
		var fields map[string]any
		if err != nil || json.Unmarshal([]byte(got), &fields) != nil ||
			!reflect.DeepEqual(fields, map[string]any{"sehir": test.city, "can": float64(test.lives)}) {
			t.Errorf("record(%q, %d) = %s, %v; beklenen %s, <nil>", test.city, test.lives, got, err, want)
		}
	}
	trial.Uses(t, writtenSources, "json . Marshal (", "Tutanağı elle kurma; onu yine json.Marshal yazsın.")
}
