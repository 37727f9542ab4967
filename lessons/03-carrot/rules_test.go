package main

import (
	"math/rand/v2"
	"testing"
)

func TestHide(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	left := 0
	for range 1000 {
		boxes := hide(rng)
		if boxes[0].carrot == boxes[1].carrot || boxes[0].ink == boxes[1].ink {
			t.Fatalf("hide(rng) = %+v; iki ayrı renk ve tek havuç bekleniyordu", boxes)
		}
		if boxes[0].carrot {
			left++
		}
	}
	if left < 430 || left > 570 {
		t.Errorf("havuç 1000 elin %d tanesinde soldaydı; 500 dolayında bekleniyordu", left)
	}
}

func TestWinner(t *testing.T) {
	full, empty := box{carrot: true}, box{}
	tests := []struct {
		boxes [2]box
		swap  bool
		want  int
	}{
		{[2]box{full, empty}, false, 0},
		{[2]box{full, empty}, true, 1},
		{[2]box{empty, full}, false, 1},
		{[2]box{empty, full}, true, 0},
	}
	for _, test := range tests {
		if _, got := settle(test.boxes, test.swap); got != test.want {
			t.Errorf("settle(%v, %t): kazanan %d; beklenen %d", test.boxes, test.swap, got, test.want)
		}
	}
}

func TestSettleMovesWholeBoxes(t *testing.T) {
	full, empty := box{ink: leftInk, carrot: true}, box{ink: rightInk}
	for _, boxes := range [][2]box{{full, empty}, {empty, full}} {
		if got, _ := settle(boxes, false); got != boxes {
			t.Errorf("settle(%v, false): kutular %v; yerlerinde kalmalıydı", boxes, got)
		}
		want := [2]box{boxes[1], boxes[0]}
		if got, _ := settle(boxes, true); got != want {
			t.Errorf("settle(%v, true): kutular %v; beklenen %v", boxes, got, want)
		}
	}
}
