package main

import (
	"fmt"
	"testing"

	"example.com/gogiller/projects/fourops/internal/rules"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct {
		num, den int64
		want     string
	}{
		{7, 2, "3 tam 1/2"},
		{100, 7, "14 tam 2/7"},
		{-7, 2, "-3 tam 1/2"},
		{-3, 2, "-1 tam 1/2"},
		{2, 3, "2/3"},
		{-1, 3, "-1/3"},
		{40, 1, "40"},
		{-4, 1, "-4"},
		{0, 1, "0"},
	}
	for _, test := range tests {
		n, err := rules.Fraction(test.num, test.den)
		if err != nil {
			t.Fatal(err)
		}
		nowTrying(t, "mixed(%d/%d)", test.num, test.den)
		if got := mixed(n); got != test.want {
			t.Errorf("mixed(%d/%d) = %q; beklenen %q", test.num, test.den, got, test.want)
		}
	}
}

// paper, "40 * 7 = 280" gibi satırları adımlara çevirir.
func paper(t *testing.T, lines ...string) []rules.Step {
	var steps []rules.Step
	for _, line := range lines {
		var a, b, result int
		var op rules.Op
		if _, err := fmt.Sscanf(line, "%d %c %d = %d", &a, &op, &b, &result); err != nil {
			t.Fatalf("testteki %q satırı okunamadı: %v", line, err)
		}
		steps = append(steps, rules.Step{A: rules.Whole(a), Op: op, B: rules.Whole(b), Result: rules.Whole(result)})
	}
	return steps
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct {
		lines         []string
		free, classic int
	}{
		{nil, 0, 0},
		{[]string{"40 * 7 = 280", "280 * 3 = 840", "840 - 9 = 831"}, 0, 0},
		{[]string{"40 * 7 = 280"}, 0, 0},
		{[]string{"40 * 7 = 280", "280 * 3 = 830", "830 + 1 = 831"}, 2, 2},
		{[]string{"40 * 8 = 320"}, 1, 1},
		{[]string{"40 * 7 = 280", "280 + 7 = 287"}, 0, 2},
		{[]string{"3 - 5 = -2"}, 0, 1},
		{[]string{"7 / 3 = 2"}, 1, 1},
		{[]string{"40 * 7 = 280", "280 * 3 = 840", "840 - 9 = 831", "831 * 1 = 831"}, 4, 4},
	}
	for _, test := range tests {
		deal := rules.Deal{Numbers: []int{1, 3, 5, 7, 9, 40}, Target: 831}
		nowTrying(t, "serbest kuralda firstMistake(%v, %q)", deal.Numbers, test.lines)
		if got := firstMistake(deal, paper(t, test.lines...)); got != test.free {
			t.Errorf("serbest kuralda firstMistake(%v, %q) = %d; beklenen %d", deal.Numbers, test.lines, got, test.free)
		}
		deal.Rule = rules.Classic
		nowTrying(t, "klasik kuralda firstMistake(%v, %q)", deal.Numbers, test.lines)
		if got := firstMistake(deal, paper(t, test.lines...)); got != test.classic {
			t.Errorf("klasik kuralda firstMistake(%v, %q) = %d; beklenen %d", deal.Numbers, test.lines, got, test.classic)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	tests := []struct {
		lines []string
		want  string
	}{
		{[]string{"40 * 7 = 280"}, "40 * 7"},
		{[]string{"7 * 3 = 21", "40 * 21 = 840", "840 - 9 = 831"}, "40 * 7 * 3 - 9"},
		{[]string{"20 + 9 = 29", "29 * 29 = 841"}, "(20 + 9) * (20 + 9)"},
		{[]string{"9 - 5 = 4", "40 - 4 = 36"}, "40 - (9 - 5)"},
		{[]string{"9 - 5 = 4", "40 + 4 = 44", "44 - 1 = 43"}, "40 + 9 - 5 - 1"},
		{[]string{"7 * 3 = 21", "40 - 21 = 19"}, "40 - 7 * 3"},
		{[]string{"5 * 2 = 10", "90 * 7 = 630", "630 / 10 = 63"}, "90 * 7 / (5 * 2)"},
		{[]string{"8 / 2 = 4", "90 + 6 = 96", "96 / 4 = 24"}, "(90 + 6) / (8 / 2)"},
		{[]string{"8 / 2 = 4", "90 * 4 = 360", "360 / 5 = 72"}, "90 * 8 / 2 / 5"},
		{[]string{"7 + 2 = 9", "90 * 5 = 450", "450 * 3 = 1350", "1350 / 9 = 150"}, "90 * 5 * 3 / (7 + 2)"},
		{[]string{"9 + 5 = 14", "3 - 1 = 2", "40 - 14 = 26", "26 * 2 = 52"}, "(40 - (9 + 5)) * (3 - 1)"},
		{[]string{"1 + 2 = 3", "3 * 7 = 21", "21 + 9 = 30", "30 * 5 = 150"}, "((1 + 2) * 7 + 9) * 5"},
		{[]string{"1 + 2 = 3", "40 * 7 = 280"}, "40 * 7"},
	}
	for _, test := range tests {
		nowTrying(t, "formula(%q)", test.lines)
		if got := formula(paper(t, test.lines...)); got != test.want {
			t.Errorf("formula(%q) = %q; beklenen %q", test.lines, got, test.want)
		}
	}
}

// guard, dokunulmamış alıştırmayı atlar; kod çökerse yalnızca bu testi başarısız sayar.
func guard(t *testing.T) {
	switch r := recover(); r {
	case nil:
	case todo:
		t.Skip(todo)
	default:
		failOnCrash(t, fmt.Sprint(r))
	}
}
