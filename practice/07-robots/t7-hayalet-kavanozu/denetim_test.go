package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	// filled, yeni bir kavanozda tries kez catch çağırır.
	filled := func(capacity, tries int) *jar {
		trial.Call(t, "newJar(%d), ardından %d kez catch()", capacity, tries)
		j := newJar(capacity)
		if got := j.count(); got != 0 {
			t.Fatalf("newJar(%d).count() = %d; beklenen 0", capacity, got)
		}
		for i := range tries {
			want, wantCount := i < capacity, min(i+1, capacity)
			if got := j.catch(); got != want || j.count() != wantCount {
				t.Fatalf("newJar(%d) için %d. catch() = %t, ardından count() = %d; beklenen %t, %d", capacity, i+1, got, j.count(), want, wantCount)
			}
		}
		return j
	}
	filled(2, 4)
	filled(0, 1)
	for _, test := range []struct{ mine, capacity, theirs, moved int }{{3, 9, 1, 3}, {5, 4, 1, 3}, {2, 3, 3, 0}, {0, 3, 1, 0}} {
		j, other := filled(6, test.mine), filled(test.capacity, test.theirs)
		trial.Call(t, "pour(other)")
		if j.pour(other); j.count() != test.mine-test.moved || other.count() != test.theirs+test.moved {
			t.Fatalf("Kavanozda %d hayalet vardı; %d hayalet alan other'da %d.\npour(other) çağrısından sonra sayılar %d ve %d; beklenen %d ve %d",
				test.mine, test.capacity, test.theirs, j.count(), other.count(), test.mine-test.moved, test.theirs+test.moved)
		}
	}
	j := filled(3, 3)
	trial.Call(t, "pour(nil)")
	if j.pour(nil); j.count() != 0 {
		t.Fatalf("pour(nil) çağrısından sonra count() = %d; beklenen 0", j.count())
	}
	trial.Call(t, "pour(nil), ardından catch()")
	if !j.catch() {
		t.Error("pour(nil) ile boşalan kavanozda catch() = false; beklenen true")
	}
}
