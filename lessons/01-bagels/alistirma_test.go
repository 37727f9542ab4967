package main

import (
	"fmt"
	"slices"
	"testing"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	for _, guess := range []string{"112", "121", "211", "000", "90817269"} {
		nowTrying(t, "hasRepeat(%q)", guess)
		if !hasRepeat(guess) {
			t.Errorf("hasRepeat(%q) = false; beklenen true", guess)
		}
	}
	for _, guess := range []string{"123", "7", "", "9876543210"} {
		nowTrying(t, "hasRepeat(%q)", guess)
		if hasRepeat(guess) {
			t.Errorf("hasRepeat(%q) = true; beklenen false", guess)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct{ guess, secret, want string }{
		{"329", "123", "Elma Armut -"},
		{"45", "12", "- -"},
		{"123", "123", "Armut Armut Armut"},
		{"222", "123", "Elma Armut Elma"},
		{"5012", "9102", "- Elma Elma Armut"},
	}
	for _, test := range tests {
		nowTrying(t, "easyClues(%q, %q)", test.guess, test.secret)
		if got := easyClues(test.guess, test.secret); got != test.want {
			t.Errorf("easyClues(%q, %q) = %q; beklenen %q", test.guess, test.secret, got, test.want)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	tests := []struct {
		guess, clue string
		want        []string
	}{
		{"123", "Elma Elma Elma", []string{"231", "312"}},
		{"123", "Armut Elma Elma", []string{"132", "213", "321"}},
		{"012", "Elma Elma Elma", []string{"120", "201"}},
		{"102", "Armut Armut Armut", []string{"102"}},
		{"987", "Armut Armut Armut", []string{"987"}},
		{"012", "Armut Armut Armut", nil},
		{"112", "Armut Armut Armut", nil},
		{"112", "Armut Armut Elma", []string{"102", "132", "142", "152", "162", "172", "182", "192",
			"312", "412", "512", "612", "712", "812", "912"}},
	}
	for _, test := range tests {
		nowTrying(t, "suspects(%q, %q)", test.guess, test.clue)
		if got := suspects(test.guess, test.clue); !slices.Equal(got, test.want) {
			t.Errorf("suspects(%q, %q) = %q; beklenen %q", test.guess, test.clue, got, test.want)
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
