package main

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	for _, n := range []int64{6, 28, 496, 8128, 33550336, 8589869056} {
		nowTrying(t, "isPerfect(%d)", n)
		if !isPerfect(n) {
			t.Errorf("isPerfect(%d) = false; beklenen true", n)
		}
	}
	for _, n := range []int64{1, 2, 12, 16, 24, 27, 120, 2096128} {
		nowTrying(t, "isPerfect(%d)", n)
		if isPerfect(n) {
			t.Errorf("isPerfect(%d) = true; beklenen false", n)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	// Oyuncu 4'te bir böleni unutuyor, 5'te fazladan bir sayı yazıyor. Her yanıtı 4 saniye sürüyor.
	replies := map[int64][]int64{2: {1, 2}, 3: {3, 1}, 4: {1, 4}, 5: {1, 2, 5}, 6: {6, 1, 2, 3, 2}, 7: {1, 7}}
	tests := []struct {
		numbers     []int64
		limit       time.Duration
		want, asked int
	}{
		{[]int64{2, 3, 6, 7}, 10 * time.Second, 2, 3},
		{[]int64{2, 3, 6, 7}, 8 * time.Second, 1, 2},
		{[]int64{2, 3, 6, 7}, time.Second, 0, 1},
		{[]int64{4, 5, 6, 7}, time.Minute, 2, 4},
		{[]int64{4, 5, 6, 7}, 6 * time.Second, 0, 2},
		{nil, time.Minute, 0, 0},
	}
	for _, test := range tests {
		moment := time.Date(2001, time.April, 23, 9, 59, 55, 0, time.UTC)
		var asked []int64
		answer := func(n int64) []int64 {
			asked, moment = append(asked, n), moment.Add(4*time.Second)
			return slices.Clone(replies[n])
		}
		nowTrying(t, "hourglass(%v, …, %v)", test.numbers, test.limit)
		got := hourglass(slices.Clone(test.numbers), answer, func() time.Time { return moment }, test.limit)
		if wantAsked := test.numbers[:test.asked]; got != test.want || !slices.Equal(asked, wantAsked) {
			t.Errorf("hourglass(%v, …, %v) = %d, sorulanlar %v; beklenen %d, %v",
				test.numbers, test.limit, got, asked, test.want, wantAsked)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	words := []string{"lira", "akçe", "kuruş", "pul"}
	byLength := func(word string) int { return len([]rune(word)) }
	nowTrying(t, "showcase(%q, harf sayısı, 3)", words)
	if got, want := showcase(words, byLength, 3), []string{"kuruş", "lira", "akçe"}; !slices.Equal(got, want) {
		t.Errorf("en uzun üç sözcük %q; beklenen %q", got, want)
	}
	shortest := func(word string) int { return -byLength(word) } // değer eksi de olabilir
	nowTrying(t, "showcase(%q, eksi harf sayısı, 3)", words)
	if got, want := showcase(words, shortest, 3), []string{"pul", "lira", "akçe"}; !slices.Equal(got, want) {
		t.Errorf("değerler eksiyken en kısa üç sözcük %q; beklenen %q", got, want)
	}

	var hundred []int64
	for n := int64(100); n >= 1; n-- {
		hundred = append(hundred, n)
	}
	tests := []struct {
		items []int64
		count int
		want  []int64
	}{
		{[]int64{7, 8, 12, 6}, 3, []int64{12, 8, 6}},
		{[]int64{7, 12, 7}, 5, []int64{12, 7, 7}},
		{[]int64{7, 8}, 0, nil},
		{nil, 2, nil},
		{hundred, 7, []int64{96, 90, 84, 72, 60, 80, 48}},
	}
	for _, test := range tests {
		items, calls := slices.Clone(test.items), 0
		worth := func(n int64) int {
			calls++
			return len(divisors(n))
		}
		nowTrying(t, "showcase(%v, bölen sayısı, %d)", test.items, test.count)
		if got := showcase(items, worth, test.count); !slices.Equal(got, test.want) {
			t.Errorf("showcase(%v, bölen sayısı, %d) = %v; beklenen %v", test.items, test.count, got, test.want)
		}
		if !slices.Equal(items, test.items) {
			t.Errorf("showcase, verilen %v dilimini %v yaptı", test.items, items)
		}
		if calls > len(items) {
			t.Errorf("worth, %d eleman için %d kez çağrıldı; her biri için en çok bir kez", len(items), calls)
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
