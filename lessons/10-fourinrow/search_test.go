package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// master, zor rakibin küçük bütçeli kopyasıdır; testler böylece çabuk biter.
func master(nodes int) level {
	l := levels["zor"]
	l.nodes = nodes
	return l
}

func TestQuads(t *testing.T) {
	// Yatay + dikey + iki çapraz. 7×6 için: 4·6 + 7·3 + 2·4·3.
	for _, test := range []struct{ cols, rows, want int }{{7, 6, 69}, {4, 4, 10}, {12, 4, 66}, {12, 12, 378}} {
		if got := len(newSearch(newBoard(test.cols, test.rows), 0, nil).quads); got != test.want {
			t.Errorf("%d×%d tahtada %d dörtlü var; beklenen %d", test.cols, test.rows, got, test.want)
		}
	}
}

// Kurallar taşları sayar, bilgisayar çetele tutar; ikisi her gözde aynı sonuca varmalı.
func TestQuadsAgreeWithTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		b := newBoard(4+rng.IntN(9), 4+rng.IntN(9))
		for !b.over() {
			if col := rng.IntN(b.cols); b.check(col) == nil {
				b.drop(col)
			}
		}
		s := newSearch(b, 0, nil)
		for col := range b.cols {
			for row := range b.rows {
				want := slices.ContainsFunc(s.through[col][row], func(q *quad) bool { return max(q.count[simit], q.count[baklava]) == 4 })
				if got := b.inFour(cell{col, row}); got != want {
					t.Fatalf("%d×%d, %v: inFour(%d, %d) = %t; beklenen %t", b.cols, b.rows, b.moves, col, row, got, want)
				}
			}
		}
	}
}

func TestChoose(t *testing.T) {
	tests := []struct {
		name              string
		cols, rows, nodes int
		moves, want       string // want: kabul edilen sütunlar
	}{
		{"bütçesi yokken de kazanır", 7, 6, 0, "GAGAGB", "G"},
		{"bütçesi yokken de engeller", 12, 12, 0, "LALAL", "L"},
		{"engellemek yerine kazanır", 7, 6, 0, "ABABAB", "A"},
		{"kaybedeceğini bilse de engeller", 7, 6, 2000, "CCDDE", "BF"},
		{"kenardan açmaz", 7, 6, 2000, "", "CDE"},
		{"çifte tehdit kurar", 7, 6, 2000, "CCDD", "BE"},
		{"çifte tehdidi önler", 12, 12, 5000, "IIJ", "HK"},
	}
	for _, test := range tests {
		for seed := range uint64(4) {
			b := position(t, test.cols, test.rows, test.moves)
			col, _ := choose(b, master(test.nodes), rand.New(rand.NewPCG(seed, 0)))
			if !strings.Contains(test.want, letters[col:col+1]) {
				t.Errorf("%s: %q sonrasında %c oynadı; beklenen %q içinden biri", test.name, test.moves, letters[col], test.want)
			}
		}
	}
}

// exhaustive, hiçbir dalı budamadan bütün oyunları dener ve konumun kesin puanını verir.
// Aynı konuma iki kez bakmamak için sonuçları seen'de saklar.
func exhaustive(b *board, seen map[[maxSize]uint16]int) int {
	if b.won() {
		return -win - b.left()
	}
	if b.left() == 0 {
		return 0
	}
	var key [maxSize]uint16 // her sütun, başına 1 konmuş bir ikili sayı
	for col := range b.cols {
		key[col] = 1
		for _, d := range b.stacks[col] {
			key[col] = 2*key[col] + uint16(d)
		}
	}
	best, ok := seen[key]
	if ok {
		return best
	}
	best = -infinity
	for col := range b.cols {
		if b.height(col) < b.rows {
			b.drop(col)
			best = max(best, -exhaustive(b, seen))
			b.undo()
		}
	}
	seen[key] = best
	return best
}

// endgame, left boş gözü kalmış, sıradaki hamlesi zorunlu olmayan bir oyun üretir.
// En üst satırı sona bırakır ki olabildiğince çok sütun açık kalsın.
func endgame(rng *rand.Rand, cols, rows, left int) *board {
	b := newBoard(cols, rows)
	for {
		before := len(b.moves)
		order := rng.Perm(cols)
		for _, col := range order {
			if b.left() > left && b.check(col) == nil && (b.height(col) < rows-1 || b.left() <= cols) {
				if b.drop(col); b.won() {
					b.undo()
				}
			}
		}
		if b.left() == left && len(newSearch(b, 0, order).candidates()) > 1 {
			return b
		}
		if len(b.moves) == before { // çıkmaz sokak: biraz geri dön
			for range 1 + rng.IntN(before) {
				b.undo()
			}
		}
	}
}

func TestEndgameIsPerfect(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	shapes := []struct{ cols, rows, left, games int }{
		{4, 4, 14, 1}, {4, 12, 14, 1}, {5, 5, 11, 2}, {12, 4, 9, 2}, {7, 6, 8, 12},
	}
	for _, shape := range shapes {
		for range shape.games {
			b, seen := endgame(rng, shape.cols, shape.rows, shape.left), map[[maxSize]uint16]int{}
			want := exhaustive(b, seen)
			col, score := choose(b, master(0), rng)
			b.drop(col)
			if got := -exhaustive(b, seen); got != want || score != want {
				t.Errorf("%d×%d, %v: son hamle %d ediyor, arama %d dedi; beklenen %d",
					b.cols, b.rows, b.moves, got, score, want)
			}
		}
	}
}

// unpruned, negamax'ın budamasız hâlidir. Çeteleyi de her konumda baştan kurar.
func unpruned(b *board, order []int, depth int) int {
	s := newSearch(b, 0, order)
	if b.won() {
		return -win - b.left()
	}
	moves := s.candidates()
	if len(moves) > 1 {
		if depth == 0 {
			return s.evaluate()
		}
		depth--
	}
	score := -infinity
	for _, col := range moves {
		b.drop(col)
		score = max(score, -unpruned(b, order, depth))
		b.undo()
	}
	return score
}

func TestCutsKeepTheScore(t *testing.T) {
	const game = "DDCEDEEBFC"
	for n := range len(game) {
		s := newSearch(position(t, 7, 6, game[:n]), math.MaxInt, []int{0, 1, 2, 3, 4, 5, 6})
		want := unpruned(s.board, s.order, 3)
		if _, got := s.negamax(3, -infinity, infinity); got != want {
			t.Errorf("%q sonrasında negamax = %d; beklenen %d", game[:n], got, want)
		}
	}
}

// Otuz konum 7×6'da bir hamle ilerisine bakmaya yeter; 12×12'de kısılınca yetmez, puan 0 kalır.
func TestLargeBoardsGetASmallerBudget(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	_, small := choose(newBoard(7, 6), master(30), rng)
	_, large := choose(newBoard(12, 12), master(30), rng)
	if small <= 0 || large != 0 {
		t.Errorf("puanlar %d ve %d; beklenen artı bir sayı ve 0", small, large)
	}
}

func TestLevelsRise(t *testing.T) {
	for _, pair := range [][2]level{{levels["kolay"], levels["orta"]}, {levels["orta"], master(3000)}} {
		wins := 0
		for seed := range uint64(5) {
			if b := duel(seed, pair[0], pair[1]); b.won() && b.turn() == simit {
				wins++
			}
		}
		if wins < 3 {
			t.Errorf("%s, %s karşısında 5 oyunun %d tanesini kazandı; beklenen en az 3", pair[1].name, pair[0].name, wins)
		}
	}
}

func TestEvaluateKnowsWhoseTrapCounts(t *testing.T) {
	// Simidin üçlüsü 3. satırdaysa eksik göz ona düşer, 2. satırdaysa rakibine.
	// Baklava için tam tersi. Puan, sırası gelenin gözünden verilir.
	tests := []struct {
		moves     string
		low, high int
	}{
		{"BAABCCAGBGCF", 100, 200},  // simit, 3. satır
		{"ABCABCAGBGC", -200, -100}, // simit, 3. satır; sıra baklavada
		{"GAABBCC", -40, 40},        // simit, 2. satır
		{"AABBCC", -100, -50},       // baklava, 2. satır
		{"ABCABCGAGBFC", -40, 40},   // baklava, 3. satır
	}
	for _, test := range tests {
		if got := newSearch(position(t, 7, 6, test.moves), 0, nil).evaluate(); got < test.low || got > test.high {
			t.Errorf("%q sonrasında evaluate = %d; beklenen %d ile %d arası", test.moves, got, test.low, test.high)
		}
	}
}

// Boş tahtada sekiz hamle ilerisi için 7^8, yani 5.764.801 yol vardır.
func TestPruningSkipsMostPositions(t *testing.T) {
	s := newSearch(newBoard(7, 6), math.MaxInt, []int{0, 1, 2, 3, 4, 5, 6})
	s.negamax(8, -infinity, infinity)
	visited := math.MaxInt - s.nodes
	t.Logf("bakılan konum: %d", visited)
	if visited > 5_764_801/50 {
		t.Errorf("%d konuma bakıldı; budama, yolların ellide birinden azını bırakmalıydı", visited)
	}
}

func BenchmarkChoose(b *testing.B) {
	for name, board := range map[string]*board{"7x6": newBoard(7, 6), "12x12": newBoard(12, 12)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				choose(board, levels["zor"], rand.New(rand.NewPCG(1, 0)))
			}
		})
	}
}
