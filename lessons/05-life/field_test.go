package main

import (
	"math/rand/v2"
	"testing"
)

func TestNext(t *testing.T) {
	tests := []struct{ name, before, want string }{
		{"tek komşulu ölür", "..... .OO.. ..... .....", "..... ..... ..... ....."},
		{"üç komşulu doğar, iki komşulu yaşar", ".... .OO. .O.. ....", ".... .OO. .OO. ...."},
		{"blok yerinden kıpırdamaz", ".... .OO. .OO. ....", ".... .OO. .OO. ...."},
		{"dört komşulu ölür", "..... ..O.. .OOO. ..O.. .....", "..... .OOO. .O.O. .OOO. ....."},
		{"altı komşulu doğmaz", "...... .OOO.. ...... .OOO.. ......", "..O... ..O... ...... ..O... ..O..."},
		{"kenarlar birleşiktir", "OO...O ...... ...... ......", "O..... O..... ...... O....."},
	}
	for _, test := range tests {
		f := sketch(test.before)
		if got := drawing(f.Next()); got != test.want {
			t.Errorf("%s: Next(%q) = %q; beklenen %q", test.name, test.before, got, test.want)
		}
		if got := drawing(f); got != test.before {
			t.Errorf("%s: Next eski alanı %q yaptı; dokunmamalıydı", test.name, got)
		}
	}
}

func TestRandomField(t *testing.T) {
	f := randomField(rand.New(rand.NewPCG(1, 0)), 100, 60)
	if width, height := f.Size(); width != 100 || height != 60 {
		t.Errorf("Size() = %d, %d; beklenen 100, 60", width, height)
	}
	if got := f.Population(); got < 1850 || got > 2150 {
		t.Errorf("6000 hücrenin %d tanesi canlı; 2000 kadar bekleniyordu", got)
	}
}

// needFastEngine, hızlı motor devrede değilse testi atlar.
func needFastEngine(t *testing.T) {
	t.Helper()
	if fieldChanged {
		t.Skipf("field.go değişmiş (parmak izi %#x); hızlı motor kullanılmıyor", fingerprint(fieldSource))
	}
}

// İki motor her boyutta aynı sonucu vermeli. 64'ün katlarının iki yanı özellikle önemli.
func TestEnginesAgree(t *testing.T) {
	needFastEngine(t)
	rng := rand.New(rand.NewPCG(5, 0))
	for width := minSize; width <= 200; width++ {
		height, n := minSize+rng.IntN(6), rng.IntN(6)
		start := randomField(rng, width, height)
		got, want := start.After(n), start
		for range n {
			want = want.Next()
		}
		if drawing(got) != drawing(want) {
			t.Fatalf("%d×%d alanda After(%d) ile %d kez Next aynı sonucu vermedi", width, height, n, n)
		}
	}
}

func TestAfterDoesNotAllocatePerStep(t *testing.T) {
	needFastEngine(t)
	f := randomField(rand.New(rand.NewPCG(1, 0)), 70, 10)
	one := testing.AllocsPerRun(5, func() { f.After(1) })
	many := testing.AllocsPerRun(5, func() { f.After(50) })
	if many > one {
		t.Errorf("After(1) bellekten %.0f kez, After(50) %.0f kez yer istedi; eşit olmalıydı", one, many)
	}
}

// İki benchmark da aynı işi yapar: 256×256 alanda 100 nesil.
func BenchmarkNext(b *testing.B) {
	start := randomField(rand.New(rand.NewPCG(1, 0)), 256, 256)
	for b.Loop() {
		f := start
		for range 100 {
			f = f.Next()
		}
	}
}

func BenchmarkAfter(b *testing.B) {
	start := randomField(rand.New(rand.NewPCG(1, 0)), 256, 256)
	for b.Loop() {
		start.After(100)
	}
}
