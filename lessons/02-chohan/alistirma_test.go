package main

import (
	"fmt"
	"maps"
	"testing"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct{ sushi, friends, each, cat int }{
		{145, 4, 36, 1}, {100, 5, 20, 0}, {19, 10, 1, 9}, {3, 8, 0, 3}, {4, 4, 1, 0},
		{9, 1, 9, 0}, {0, 3, 0, 0}, {7, 0, 0, 7},
	}
	for _, test := range tests {
		nowTrying(t, "share(%d, %d)", test.sushi, test.friends)
		if each, cat := share(test.sushi, test.friends); each != test.each || cat != test.cat {
			t.Errorf("share(%d, %d) = %d, %d; beklenen %d, %d", test.sushi, test.friends, each, cat, test.each, test.cat)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct {
		answer      string
		plate, want int
	}{
		{"%25", 150, 37}, {"%100", 145, 145}, {"%1", 100, 1}, {"%50", 3, 1}, {"%29", 100, 29}, {"%99", 1_000_000, 990_000},
	}
	for _, test := range tests {
		nowTrying(t, "parsePercent(%q, %d)", test.answer, test.plate)
		if got, err := parsePercent(test.answer, test.plate); got != test.want || err != nil {
			t.Errorf("parsePercent(%q, %d) = %d, %v; beklenen %d, nil", test.answer, test.plate, got, err, test.want)
		}
	}
	for _, answer := range []string{"25", "25%", "%%25", "%", "", "%on", "%2.5", "%0", "%-5", "%101", "%1"} {
		nowTrying(t, "parsePercent(%q, 99)", answer)
		if got, err := parsePercent(answer, 99); got != 0 || err == nil {
			t.Errorf("parsePercent(%q, 99) = %d, %v; beklenen 0 ve bir hata", answer, got, err)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	want := map[int]int{2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}
	nowTrying(t, "ways(2)")
	if got := ways(2); !maps.Equal(got, want) {
		t.Errorf("ways(2) = %v; beklenen %v", got, want)
	}
	tests := []struct{ dice, sum, want int }{
		{1, 6, 1}, {3, 9, 25}, {3, 10, 27}, {4, 14, 146}, {8, 9, 8}, {8, 28, 135_954}, {8, 48, 1},
	}
	for _, test := range tests {
		nowTrying(t, "ways(%d)", test.dice)
		got := ways(test.dice)
		if got[test.sum] != test.want {
			t.Errorf("ways(%d)[%d] = %d; beklenen %d", test.dice, test.sum, got[test.sum], test.want)
		}
		if sums := 5*test.dice + 1; len(got) != sums {
			t.Errorf("ways(%d) içinde %d toplam var; beklenen %d", test.dice, len(got), sums)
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
