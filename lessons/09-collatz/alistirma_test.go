package main

import (
	"fmt"
	"math/big"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct {
		start string
		want  int
	}{
		{"6", 1}, {"3", 6}, {"1", 0}, {"2", 1}, {"7", 11}, {"27", 96}, {"703", 132},
		{"18446744073709551617", 3}, // 4k+1, 12k+4, 6k+2, 3k+1
		{"871673828443", 453},
	}
	for _, test := range tests {
		start, _ := new(big.Int).SetString(test.start, 10)
		nowTrying(t, "firstDrop(%s)", test.start)
		if got := firstDrop(start); got != test.want {
			t.Errorf("firstDrop(%s) = %d; beklenen %d", test.start, got, test.want)
		}
	}
}

// honorRoll, ilk on rekortmendir (OEIS A006877).
var honorRoll = []record{{1, 0}, {2, 1}, {3, 7}, {6, 8}, {7, 16}, {9, 19}, {18, 20}, {25, 23}, {27, 111}, {54, 112}}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	for _, test := range []struct{ limit, count int64 }{{9, 5}, {10, 6}, {60, 10}, {2, 1}, {1, 0}} {
		nowTrying(t, "champions(%d) sonuna kadar geziliyor", test.limit)
		if got, want := slices.Collect(champions(test.limit)), honorRoll[:test.count]; !slices.Equal(got, want) {
			t.Errorf("champions(%d) = %v; beklenen %v", test.limit, got, want)
		}
	}
	nowTrying(t, "champions(60)")
	same := champions(60)
	for _, count := range []int{3, 1, 7} {
		var got []record
		nowTrying(t, "champions(60) geziliyor, %d. rekortmende break ile kesilecek", count)
		for champion := range same {
			if got = append(got, champion); len(got) == count {
				break
			}
		}
		if !slices.Equal(got, honorRoll[:count]) {
			t.Errorf("aynı yineleyici yeniden gezilip kesilince %v geldi; beklenen %v", got, honorRoll[:count])
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	nowTrying(t, "festival([27 1 7 27], countSteps)")
	if got, want := festival([]int64{27, 1, 7, 27}, countSteps), []int64{111, 0, 16, 111}; !slices.Equal(got, want) {
		t.Errorf("festival([27 1 7 27], countSteps) = %v; beklenen %v", got, want)
	}
	nowTrying(t, "festival(nil, countSteps)")
	if got := festival(nil, countSteps); len(got) != 0 {
		t.Errorf("festival(nil, countSteps) = %v; boş bir sonuç bekleniyordu", got)
	}

	// Şimdi her balon kendinden sonrakinin inmesini bekliyor: ancak hepsi havadaysa inebilirler.
	var starts, want []int64
	landed := map[int64]chan bool{}
	for start := int64(50); start > 0; start-- {
		starts, want = append(starts, start), append(want, 10*start)
		landed[start] = make(chan bool, 100)
	}
	original := slices.Clone(starts)
	var flights atomic.Int64
	var stuck atomic.Bool
	nowTrying(t, "festival([50 49 … 1], balonları ters sırayla indiren bir fly)")
	got := festival(starts, func(start int64) int64 {
		flights.Add(1)
		if start > 1 && !stuck.Load() {
			select {
			case <-landed[start-1]:
			case <-time.After(3 * time.Second):
				stuck.Store(true)
			}
		}
		select {
		case landed[start] <- true:
		default:
		}
		return 10 * start
	})
	switch {
	case stuck.Load():
		t.Error("balonlar aynı anda havalanmadı: biri inmeden öteki kalkmıyor")
	case !slices.Equal(got, want):
		t.Errorf("balonlar ters sırayla inince sonuç %v; beklenen %v", got, want)
	case flights.Load() != 50 || !slices.Equal(starts, original):
		t.Errorf("fly %d kez çağrıldı, starts %v oldu; 50 çağrı ve değişmemiş bir dilim bekleniyordu", flights.Load(), starts)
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
