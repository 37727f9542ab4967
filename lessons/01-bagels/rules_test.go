package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// Aynı denetimi birçok örnekle yapacaksak örnekleri bir tabloya dizeriz.
func TestClues(t *testing.T) {
	tests := []struct{ guess, secret, want string }{
		{"456", "123", "Mısır"},
		{"145", "123", "Armut"},
		{"453", "123", "Armut"},
		{"415", "123", "Elma"},
		{"312", "123", "Elma Elma Elma"},
		{"124", "123", "Armut Armut"},
		{"111", "123", "Armut Elma Elma"}, // her rakam tek başına değerlendirilir
		{"0192", "9102", "Armut Armut Elma Elma"},
	}
	for _, test := range tests {
		if got := clues(test.guess, test.secret); got != test.want {
			t.Errorf("clues(%q, %q) = %q; beklenen %q", test.guess, test.secret, got, test.want)
		}
	}
}

func TestIsGuess(t *testing.T) {
	for _, answer := range []string{"123", "090", "999"} {
		if !isGuess(answer, 3) {
			t.Errorf("isGuess(%q, 3) = false; beklenen true", answer)
		}
	}
	for _, answer := range []string{"", "12", "1234", "abc", "-12", "1 2", "1²", "12/", "12:"} {
		if isGuess(answer, 3) {
			t.Errorf("isGuess(%q, 3) = true; beklenen false", answer)
		}
	}
}

func TestNewSecret(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 1000 {
		digits := i%10 + 1
		secret := newSecret(rng, digits)
		if !isGuess(secret, digits) || secret[0] == '0' {
			t.Fatalf("newSecret(rng, %d) = %q; %d basamaklı bir sayı bekleniyordu", digits, secret, digits)
		}
		for j := range len(secret) {
			if strings.Count(secret, string(secret[j])) > 1 {
				t.Fatalf("newSecret(rng, %d) = %q; rakamlar farklı olmalıydı", digits, secret)
			}
		}
	}
}

// Bir basamaklı oyunda 1'den 9'a her rakam tutulabilmeli.
func TestNewSecretVaries(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var seen []string
	for range 200 {
		if secret := newSecret(rng, 1); !slices.Contains(seen, secret) {
			seen = append(seen, secret)
		}
	}
	if len(seen) != 9 {
		t.Errorf("200 elde yalnızca şunlar tutuldu: %v; dokuz rakam bekleniyordu", seen)
	}
}
