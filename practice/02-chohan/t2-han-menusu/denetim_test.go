package talim

import (
	"maps"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	if want := map[string]int{"ramen": 12, "tempura": 20, "çay": 0}; !maps.Equal(menu, want) {
		t.Fatalf("menu = %v; beklenen %v", menu, want)
	}
	try := func(dish, want string) {
		trial.Call(t, "ask(%q)", dish)
		if got := ask(dish); got != want {
			t.Errorf("menu %v iken ask(%q) = %q; beklenen %q", menu, dish, got, want)
		}
	}
	try("ramen", "12 suşi")
	try("tempura", "20 suşi")
	try("çay", "ikram")
	try("lahmacun", "yok")

	morning := menu
	defer func() { menu = morning }()
	menu = map[string]int{"ramen": 15, "vasabi": 0, "lahmacun": 7}
	try("ramen", "15 suşi")
	try("vasabi", "ikram")
	try("lahmacun", "7 suşi")
	try("çay", "yok")
}
