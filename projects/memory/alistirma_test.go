package main

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"example.com/gogiller/projects/memory/internal/game"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	letters := map[rune]game.Outcome{'F': game.First, 'P': game.Pair, 'M': game.Mismatch, 'I': game.Ignored}
	for _, test := range []struct {
		outcomes string
		want     int
	}{
		{"FPFPFMFP", 2}, {"FPFMFPFPFP", 3}, {"FPIFIPFM", 2}, {"FPFPFMFPFP", 2}, {"FPFMFPFMFP", 1}, {"FMFMF", 0}, {"", 0},
	} {
		var outcomes []game.Outcome
		for _, letter := range test.outcomes {
			outcomes = append(outcomes, letters[letter])
		}
		nowTrying(t, "longestStreak(%q)", test.outcomes)
		if got := longestStreak(outcomes); got != test.want {
			t.Errorf("longestStreak(%q) = %d; beklenen %d (her harf bir sonucun baş harfi)", test.outcomes, got, test.want)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	// Bu destede pos yerindeki kartın eşi 19-pos yerindedir.
	deck := game.Deck{9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	for _, test := range []struct {
		name  string
		flips []int
		pos   int
		ok    bool
	}{
		{"oyunun başı", nil, 0, false},
		{"bilinen çift yok", []int{0, 9, 2, 3}, 0, false},
		{"bilinen bir çift", []int{0, 1, 2, 19}, 0, true},
		{"bilinen üç çift", []int{12, 14, 16, 7, 5, 3}, 3, true},
		{"kalkmış çift sayılmaz", []int{0, 19, 4, 5, 6, 15}, 4, true},
		{"açık kartın eşi ileride", []int{10, 2, 9}, 10, true},
		{"açık kartın eşi başka çiftten önce gelir", []int{1, 8, 2, 18, 11}, 8, true},
		{"açık kartın eşi görülmedi", []int{1, 2, 3, 18, 5}, 0, false},
	} {
		nowTrying(t, "%s: %v açıldıktan sonra whisper(g, seen)", test.name, test.flips)
		// Map'in dolaşma sırası rastgeledir; ona güvenen kod şansla geçmesin.
		for range 50 {
			g, seen := replay(deck, test.flips)
			if pos, ok := whisper(g, seen); ok != test.ok || ok && pos != test.pos {
				t.Errorf("%s: %v açıldıktan sonra whisper = %d, %t; beklenen %d, %t",
					test.name, test.flips, pos, ok, test.pos, test.ok)
				break
			}
			if untouched, _ := replay(deck, test.flips); !reflect.DeepEqual(g, untouched) {
				t.Fatalf("%s: whisper oyunu değiştirdi", test.name)
			}
		}
	}
}

// replay, kartları sırayla açar; oyunu ve görülen kartları verir.
func replay(deck game.Deck, flips []int) (*game.Game, map[int]game.Face) {
	g, seen := game.New(deck), map[int]game.Face{}
	for _, pos := range flips {
		g.Flip(pos)
		g.Settle()
		seen[pos] = deck[pos]
	}
	return g, seen
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	// Yediye kadar olanlar, bütün dizilişlerin toplam hamlesi bölü diziliş sayısıdır.
	for _, test := range []struct {
		pairs int
		want  float64
	}{
		{0, 0}, {1, 1}, {2, 8.0 / 3}, {3, 65.0 / 15}, {4, 622.0 / 105}, {7, 1456653.0 / 135135}, {10, 15.6216500389875},
	} {
		nowTrying(t, "expectedMoves(%d)", test.pairs)
		if got := expectedMoves(test.pairs); math.IsNaN(got) || math.Abs(got-test.want) > 1e-9 {
			t.Errorf("expectedMoves(%d) = %.9f; beklenen %.9f", test.pairs, got, test.want)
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
