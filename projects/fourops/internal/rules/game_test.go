package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestPlayAndUndo(t *testing.T) {
	const start = "[2 2 5 7 9 40]"
	tests := []struct {
		rule           Rule
		a              int
		op             Op
		b              int
		table, refusal string
	}{
		{Free, 7, Mul, 7, "[2 2 5 7 9 40 49]", ""},
		{Free, 7, Div, 2, "[2 2 5 7 9 40 (7/2)]", ""},
		{Free, 2, Sub, 5, "[2 2 5 7 9 40 (-3)]", ""},
		{Free, 2, Add, 5, start, ""},
		{Free, 8, Add, 5, start, "masada 8 yok"},
		{Free, 5, Add, 8, start, "masada 8 yok"},
		{Classic, 40, Mul, 2, "[2 5 7 9 80]", ""},
		{Classic, 2, Mul, 2, "[5 7 9 40 4]", ""},
		{Classic, 2, Add, 5, "[2 7 9 40 7]", ""},
		{Classic, 7, Mul, 7, start, "ikinci bir 7 yok"},
		{Classic, 7, Div, 2, start, "pozitif bir tam sayı"},
		{Classic, 2, Sub, 5, start, "pozitif bir tam sayı"},
		{Classic, 2, Sub, 2, start, "pozitif bir tam sayı"},
	}
	for _, test := range tests {
		name := fmt.Sprintf("kural %d, %d %c %d", test.rule, test.a, test.op, test.b)
		game := NewGame(Deal{test.rule, []int{2, 2, 5, 7, 9, 40}, 831})
		_, err := game.Play(Whole(test.a), test.op, Whole(test.b))
		if (err != nil) != (test.refusal != "") || !strings.Contains(fmt.Sprint(err), test.refusal) {
			t.Errorf("%s: hata %v; beklenen %q", name, err, test.refusal)
		}
		if got := fmt.Sprint(game.Table()); got != test.table {
			t.Errorf("%s: masa %s; beklenen %s", name, got, test.table)
		}
		if _, ok := game.Undo(); ok != (err == nil) || fmt.Sprint(game.Table()) != start {
			t.Errorf("%s: Undo = %t, masa %v; beklenen %t, %s", name, ok, game.Table(), err == nil, start)
		}
	}
}

func TestFinishingLooksAtTheWholePart(t *testing.T) {
	tests := []struct {
		last           Number
		canFinish, hit bool
	}{
		{Whole(831), true, true},
		{Whole(822), true, false},
		{Whole(840), true, false},
		{Whole(821), false, false},
		{Whole(841), false, false},
		{Whole(-831), false, false},
		{frac(1663, 2), true, false},  // 831,5
		{frac(1681, 2), true, false},  // 840,5
		{frac(1643, 2), false, false}, // 821,5
	}
	for _, test := range tests {
		game := Game{Deal{Free, []int{1, 3, 5, 7, 9, 40}, 831}, []Step{{Result: test.last}}}
		if game.CanFinish() != test.canFinish || game.Over() != test.hit {
			t.Errorf("son sonuç %v: CanFinish = %t, Over = %t; beklenen %t, %t",
				test.last, game.CanFinish(), game.Over(), test.canFinish, test.hit)
		}
	}
	if NewGame(Deal{Free, []int{1, 3, 5, 7, 9, 99}, 100}).CanFinish() {
		t.Error("işlem yapılmadan CanFinish = true; beklenen false")
	}
}

func TestScore(t *testing.T) {
	tests := []struct {
		name  string
		score Score
		want  int
	}{
		{"iki işlemde iki eksik: 8 + 2·4", Score{831, 829, 3, 2}, 16},
		{"yazılım kadar kısa: 10 + 2·3", Score{831, 831, 3, 3}, 16},
		{"dokuz fazla: 1 + 2·2", Score{831, 840, 3, 4}, 5},
		{"çok uzak: 0 + 2·1", Score{831, 900, 3, 5}, 2},
		{"çok uzun: 10 + 2·0", Score{831, 831, 3, 20}, 10},
	}
	for _, test := range tests {
		if got := test.score.Total(); got != test.want {
			t.Errorf("%s: %+v.Total() = %d; beklenen %d", test.name, test.score, got, test.want)
		}
	}
}

func TestDrawNumbers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	seen := map[int]bool{}
	for range 200 {
		numbers := DrawNumbers(rng)
		digits, tens := slices.Compact(slices.Sorted(slices.Values(numbers[:5]))), numbers[5]
		if len(numbers) != 6 || len(digits) != 5 || digits[0] < 1 || digits[4] > 9 || tens%10 != 0 || tens < 10 || tens > 90 {
			t.Fatalf("DrawNumbers = %v; beklenen beş farklı rakam ve onun bir katı", numbers)
		}
		for _, n := range numbers {
			seen[n] = true
		}
	}
	if len(seen) != 18 {
		t.Errorf("200 elde %d farklı sayı çıktı; beklenen 18", len(seen))
	}
}

func TestCeiling(t *testing.T) {
	tests := []struct {
		numbers []int
		want    int
	}{
		{[]int{10, 5, 1, 4, 2, 3}, 600},
		{[]int{1, 3, 5, 7, 9, 40}, 999},
		{[]int{1, 1, 1, 1, 2, 51}, 102},
		{[]int{1, 1, 1, 1, 1, 100}, 999},
		{[]int{1, 1, 1, 1, 1, 1}, 999},
	}
	for _, test := range tests {
		if got := Ceiling(test.numbers); got != test.want {
			t.Errorf("Ceiling(%v) = %d; beklenen %d", test.numbers, got, test.want)
		}
	}
}

func TestOver(t *testing.T) {
	free := NewGame(Deal{Free, []int{1, 2}, 500})
	for i := range MaxSteps {
		if free.Over() {
			t.Fatalf("el %d işlemde bitti; beklenen %d", i, MaxSteps)
		}
		_, _ = free.Play(Whole(1), Add, Whole(2))
	}
	classic := NewGame(Deal{Classic, []int{1, 2}, 500})
	_, _ = classic.Play(Whole(1), Add, Whole(2))
	if !free.Over() || !classic.Over() {
		t.Errorf("işlemler bitince Over = %t, tek sayı kalınca %t; ikisi de true olmalıydı", free.Over(), classic.Over())
	}
}
