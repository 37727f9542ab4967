package main

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestWon(t *testing.T) {
	tests := []struct {
		name, moves string
		want        bool
	}{
		{"boş tahta", "", false},
		{"yatay", "DDEEFFG", true},
		{"dikey", "ABABABA", true},
		{"baklava da kazanır", "ABABABCB", true},
		{"yükselen çapraz", "abbccdcddad", true},
		{"alçalan çapraz", "gffeededdgd", true},
		{"aradaki boşluk dolar", "AABBDDC", true},
		{"üç yetmez", "AABBCC", false},
		{"araya rakip girmiş", "ACBAEADBF", false},
		{"kenardan öbür kenara geçilmez", "FFGGAAB", false},
	}
	for _, test := range tests {
		if got := position(t, 7, 6, test.moves).won(); got != test.want {
			t.Errorf("%s: %q sonrasında won = %t; beklenen %t", test.name, test.moves, got, test.want)
		}
	}
}

func TestReplay(t *testing.T) {
	tests := []struct {
		moves  string
		played int
		want   error
	}{
		{"DdCe", 4, nil},
		{" d, d c,e ", 4, nil},
		{"DDH", 2, errNoColumn},
		{"D4", 1, errNoColumn},
		{"AAAAAAAB", 6, errFull},
		{"ABABABAB", 7, errOver},
	}
	for _, test := range tests {
		b := newBoard(7, 6)
		if err := b.replay(test.moves); !errors.Is(err, test.want) || len(b.moves) != test.played {
			t.Errorf("replay(%q) = %v, %d hamle; beklenen %v, %d hamle",
				test.moves, err, len(b.moves), test.want, test.played)
		}
	}
}

func TestColumn(t *testing.T) {
	tests := map[string]int{"A": 0, "g": 6, "I": 8, "ı": 8, "İ": 8, "i": 8, "L": 11, "M": -1, "AB": -1, "": -1}
	for letter, want := range tests {
		if got := column(letter); got != want {
			t.Errorf("column(%q) = %d; beklenen %d", letter, got, want)
		}
	}
}

func TestDropTakesAnyNumberOfColumns(t *testing.T) {
	b := newBoard(7, 6)
	b.drop()
	b.drop(3)
	b.drop(3, 2, 4)
	opening := []int{2, 2}
	b.drop(opening...)
	if want := []int{3, 3, 2, 4, 2, 2}; !slices.Equal(b.moves, want) {
		t.Errorf("hamleler = %v; beklenen %v", b.moves, want)
	}
}

// Ne yazılırsa yazılsın taşlar tahtadan taşmaz ve geri alınan oyundan iz kalmaz.
func FuzzReplay(f *testing.F) {
	for _, moves := range []string{"abbccdcddad", "ıİiI, i", "AAAAA", "\xff\x00", strings.Repeat("L", 99)} {
		f.Add(moves)
	}
	f.Fuzz(func(t *testing.T, moves string) {
		b := newBoard(9, 4)
		err := b.replay(moves)
		for len(b.moves) > 0 {
			if c := b.lastCell(); c.col >= 9 || c.row >= 4 {
				t.Fatalf("replay(%q) = %v; tahtanın dışında taş var: %v", moves, err, c)
			}
			b.undo()
			if b.over() {
				t.Fatalf("replay(%q) bitmiş oyuna taş eklemiş", moves)
			}
		}
		if slices.ContainsFunc(b.stacks[:], func(stack []disc) bool { return len(stack) > 0 }) {
			t.Errorf("%q geri alındı ama tahtada taş kaldı: %v", moves, b.stacks)
		}
	})
}
