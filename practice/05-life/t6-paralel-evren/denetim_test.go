package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	jobs := []string{"ek", "çapa", "sula"}
	for _, days := range []int{1, 0, 2, 3} {
		// append ile büyümüş bir dilim gibi, bunun da sonunda boş yer var.
		diary := append(make([]string, 0, 8), jobs...)
		var dreams, wants [][]string
		for _, job := range []string{"gübre", "buda"} {
			trial.Call(t, "whatIf(%q, %d, %q)", jobs, days, job)
			got, want := whatIf(diary, days, job), slices.Concat(jobs[:days], []string{job})
			if !slices.Equal(got, want) {
				t.Fatalf("whatIf(%q, %d, %q) = %q; beklenen %q", jobs, days, job, got, want)
			}
			if !slices.Equal(diary, jobs) {
				t.Fatalf("whatIf(%q, %d, %q), gerçek günlüğü %q yaptı", jobs, days, job, diary)
			}
			dreams, wants = append(dreams, got), append(wants, want)
			if !slices.Equal(dreams[0], wants[0]) {
				t.Fatalf("whatIf(%q, %d, %q), önceki hayali bozdu: %q iken %q oldu", jobs, days, job, wants[0], dreams[0])
			}
		}
	}
}
