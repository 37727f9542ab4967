package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	valleys := []string{"Ihlara", "Zelve"}
	want := []string{"İşte Ihlara", "Ihlara çok eskidir", "İşte Zelve", "Zelve çok eskidir", "Bahşiş kutusu sepette"}
	trial.Call(t, "tour(%q)", valleys)
	if got := slices.Collect(tour(valleys)); !slices.Equal(got, want) {
		t.Fatalf("tour(%q) şunları verdi: %q; beklenen %q", valleys, got, want)
	}
	for i, last := range want {
		trial.Call(t, "tour(%q), %d. sözde break", valleys, i+1)
		var heard []string
		tour(valleys)(func(line string) bool {
			heard = append(heard, line)
			return len(heard) != i+1
		})
		if len(heard) > i+1 {
			t.Fatalf("tour(%q): yolcu %q sözünde break dedi ama ardından %q geldi; rehber susmalıydı.", valleys, last, heard[i+1])
		}
	}
}
