package talim

import (
	"embed"
	"errors"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		pots    []int
		watered string
		err     error
		crashes bool
	}{
		{[]int{3, 0}, "nane sulandı, marul sulandı, ", nil, false},
		{nil, "", nil, false},
		{[]int{1, 2, 3}, "biber sulandı, ", errCactus, false},
		{[]int{0, 9, 1}, "marul sulandı, ", nil, true},
	} {
		diary = nil
		trial.Call(t, "tend(%v)", test.pots)
		var err error
		returned, note := false, " bitti ama serada olanlar tutmuyor."
		func() {
			if test.crashes {
				note = " beklendiği gibi çöktü ama serada olanlar tutmuyor."
				defer func() { _ = recover() }()
			}
			err = tend(test.pots)
			returned = true
		}()
		if test.crashes && returned {
			t.Fatalf("tend(%v), olmayan saksıya gelince çökmeliydi; %v döndürdü", test.pots, err)
		}
		if got, want := strings.Join(diary, ", "), "dış açıldı, iç açıldı, "+test.watered+"iç kapandı, dış kapandı"; got != want {
			t.Fatalf("tend(%v)%s\nolanlar:  %s\nbeklenen: %s", test.pots, note, got, want)
		}
		if !errors.Is(err, test.err) {
			t.Fatalf("tend(%v) = %v; beklenen %v", test.pots, err, test.err)
		}
	}
	trial.Uses(t, writtenSources, "defer", "water'ın ne zaman çökeceğini kestirmeye çalışma; kapılar ne olursa olsun kapanmalı.")
}
