package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const blinker = "..... ..... .OOO. ..... ....."

func TestKeys(t *testing.T) {
	tests := []struct{ field, keys, want string }{
		{blinker, "", "Nesil 0 nüfus 3 10/sn"},
		{blinker, " ", "Nesil 0 nüfus 3 bekliyor"},
		{blinker, "nN", "Nesil 2 nüfus 3 bekliyor"},
		{blinker, "n x", "Nesil 1 nüfus 3 10/sn"},
		{blinker, "+", "20/sn"},
		{blinker, "++++++", " 60/sn"},
		{blinker, "------", " 1/sn"},
		{".... .OO. .O.. ....", "nnn", "Nesil 1 nüfus 4 durağan"},
		{".... .O.. .... ....", "nnn", "Nesil 1 nüfus 0 yaşam bitti"},
		{".... .OO. .O.. ....", "nn +r", "Nesil 0"},
		{".... .OO. .O.. ....", "nn +r", "20/sn"},
	}
	for _, test := range tests {
		g := game{field: sketch(test.field), speed: 3}
		for _, key := range []byte(test.keys) {
			g = g.press(key, rand.New(rand.NewPCG(1, 0)))
		}
		if got := strings.Join(strings.Fields(g.status()), " "); !strings.Contains(got, test.want) {
			t.Errorf("%q tuşlarından sonra durum %q; içinde %q bekleniyordu", test.keys, got, test.want)
		}
	}
}

func TestStepOnAHugeField(t *testing.T) {
	g := game{field: load(t, "gemi", 600)}.step()
	if got := g.field.Population(); got != 12 || g.generation != 1 {
		t.Errorf("gemi %d. nesilde %d hücre; beklenen 1. nesilde 12", g.generation, got)
	}
}

func TestDraw(t *testing.T) {
	tests := []struct {
		name, field   string
		columns, rows int
		want          []string
	}{
		{"bir harfe iki hücre", ".O.O ..OO", 4, 1, []string{" ▀▄█"}},
		{"küçük alan ortalanır", "OO O.", 4, 3, []string{"    ", " █▀ ", "    "}},
		{"büyük alanın ortası görünür", "OOOO OO.O O.OO OOOO", 2, 1, []string{"▀▄"}},
		{"pencerede yer yok", "OO O.", 4, 0, nil},
	}
	for _, test := range tests {
		if got := draw(sketch(test.field), test.columns, test.rows); !slices.Equal(got, test.want) {
			t.Errorf("%s: draw = %q; beklenen %q", test.name, got, test.want)
		}
	}
}

// synctest içinde saat sahtedir: Sleep hiç beklemez, zamanı ileri sarar.
func TestAnimate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		screen := &terminal{keys: make(chan byte), out: &out}
		go func() {
			for _, key := range []byte("-  q") { // 10 nesil, 5 nesil, mola, 5 nesil
				time.Sleep(1050 * time.Millisecond)
				screen.keys <- key
			}
		}()
		animate(game{field: sketch(blinker), speed: 3}, screen, nil)
		if !strings.Contains(out.String(), "Nesil 20 ") || strings.Contains(out.String(), "Nesil 21 ") {
			t.Errorf("oyun 20. nesilde bitmeliydi; son ekran:\n%s", screen.shown)
		}
		if _, rows := screenSize(); strings.Count(screen.shown, "\n") != rows-1 {
			t.Errorf("kare tam %d satır olmalıydı:\n%s", rows, screen.shown)
		}
	})
}
