package main

import (
	"fmt"
	"testing"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct{ players, want [2]player }{
		{[2]player{{"AYŞE", 1}, {"ALİ", 3}}, [2]player{{"ALİ", 3}, {"AYŞE", 1}}},
		{[2]player{{"CAN", 5}, {"ECE", 0}}, [2]player{{"CAN", 5}, {"ECE", 0}}},
		{[2]player{{"CAN", 9}, {"ECE", 10}}, [2]player{{"ECE", 10}, {"CAN", 9}}},
		{[2]player{{"ECE", 2}, {"CAN", 2}}, [2]player{{"ECE", 2}, {"CAN", 2}}},
	}
	for _, test := range tests {
		nowTrying(t, "podium(%v)", test.players)
		if got := podium(test.players); got != test.want {
			t.Errorf("podium(%v) = %v; beklenen %v", test.players, got, test.want)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	trueYes, falseYes := memory{claim: true, carrot: true}, memory{claim: true, carrot: false}
	trueNo, falseNo := memory{claim: false, carrot: false}, memory{claim: false, carrot: true}
	tests := []struct {
		past        []memory
		claim, want bool
	}{
		{nil, true, true},
		{nil, false, false},
		{[]memory{falseYes}, true, false},
		{[]memory{falseNo}, false, true},
		{[]memory{trueYes, falseYes}, true, true},
		{[]memory{falseYes, trueYes}, true, true},
		{[]memory{trueNo, falseNo}, false, false},
		{[]memory{falseNo, trueNo}, false, false},
		{[]memory{trueYes, falseYes, falseYes}, true, false},
		{[]memory{trueNo, falseNo, falseNo}, false, true},
		{[]memory{falseYes, falseYes, trueYes}, true, false},
		{[]memory{trueYes, trueYes, falseYes}, true, true},
		{[]memory{trueNo, trueNo, falseNo}, false, false},
		{[]memory{trueNo, trueNo, falseNo, trueYes, trueYes}, false, false},
		{[]memory{falseYes, falseYes}, false, false},
		{[]memory{trueNo, trueNo, trueYes}, true, true},
	}
	for _, test := range tests {
		nowTrying(t, "rabbitSwaps(%+v, %t)", test.past, test.claim)
		if got := rabbitSwaps(test.past, test.claim); got != test.want {
			t.Errorf("rabbitSwaps(%+v, %t) = %t; beklenen %t", test.past, test.claim, got, test.want)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	start := [5]string{"havuç", "turp", "pancar", "soğan", "lahana"}
	tests := []struct {
		other [5]string
		want  int
	}{
		{start, 0},
		{[5]string{"lahana", "turp", "pancar", "soğan", "havuç"}, 1},
		{[5]string{"turp", "pancar", "havuç", "soğan", "lahana"}, 2},
		{[5]string{"lahana", "soğan", "pancar", "turp", "havuç"}, 2},
		{[5]string{"turp", "havuç", "soğan", "lahana", "pancar"}, 3},
		{[5]string{"turp", "pancar", "soğan", "havuç", "lahana"}, 3},
		{[5]string{"pancar", "soğan", "lahana", "havuç", "turp"}, 4},
	}
	for _, test := range tests {
		// Gidiş kaç hamleyse dönüş de o kadardır.
		for _, trip := range [][2][5]string{{start, test.other}, {test.other, start}} {
			nowTrying(t, "fewestSwaps(%q, %q)", trip[0], trip[1])
			if got := fewestSwaps(trip[0], trip[1]); got != test.want {
				t.Errorf("fewestSwaps(%q, %q) = %d; beklenen %d", trip[0], trip[1], got, test.want)
			}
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
