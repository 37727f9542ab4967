package main

import (
	"fmt"
	"testing"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct {
		score, wantScore, wantTeleports int
		want                            bool
	}{
		{60, 35, 2, true},
		{25, 0, 2, true},
		{24, 24, 1, false},
	}
	for _, test := range tests {
		g := &game{score: test.score, teleports: 1}
		nowTrying(t, "%d puan ve 1 hakla buyTeleport()", test.score)
		got := g.buyTeleport()
		if got != test.want || g.score != test.wantScore || g.teleports != test.wantTeleports {
			t.Errorf("%d puan ve 1 hakla buyTeleport = %t, puan %d, hak %d; beklenen %t, %d, %d",
				test.score, got, g.score, g.teleports, test.want, test.wantScore, test.wantTeleports)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct {
		before, after string
		destroyed     int
	}{
		{"Ö.#..Ö/...@Ψ./.Ö##..", "Ö...../...@Ψ./......", 2},
		{"@#Ö#Ö/Ψ..../#.Ö../#Ö...", "@..#Ö/Ψ..../...../#Ö...", 2},
		{"Ö##/..#/##@", ".../.../..@", 1},
		{"@..Ö", "@..Ö", 0},
	}
	for _, test := range tests {
		g := house(test.before)
		g.score = 7
		nowTrying(t, "%s köşkünde scream()", test.before)
		got := g.scream()
		if want := house(test.after); got != test.destroyed || plan(g) != test.after || len(g.ghosts) != len(want.ghosts) {
			t.Errorf("%s: scream = %d, köşk %s, len(g.ghosts) = %d; beklenen %d, %s, %d",
				test.before, got, plan(g), len(g.ghosts), test.destroyed, test.after, len(want.ghosts))
		} else if len(g.walls) != len(want.walls) {
			t.Errorf("%s: len(g.walls) = %d; beklenen %d. Dış duvar sağlam mı? Yıkılanlar map'ten silindi mi?",
				test.before, len(g.walls), len(want.walls))
		}
		if want := 7 + test.destroyed*ghostPoints; g.score != want {
			t.Errorf("%s: 7 olan puan %d oldu; beklenen %d", test.before, g.score, want)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	tests := []struct {
		plan string
		goal point
		want int
	}{
		{"@..", point{1, 1}, 0},
		{"@../.../...", point{3, 3}, 4},
		{"@#./.#./...", point{3, 1}, 6},
		{"@Ψ./.Ö./...", point{3, 1}, 6},
		{"...../.#@#./...../.....", point{1, 4}, 4},
		{"@#./#..", point{2, 2}, -1},
		{"@.#", point{3, 1}, -1},
		{"@..", point{50, 50}, -1},
	}
	for _, test := range tests {
		g := house(test.plan)
		nowTrying(t, "%s köşkünde distance(%v)", test.plan, test.goal)
		if got := g.distance(test.goal); got != test.want {
			t.Errorf("%s: distance(%v) = %d; beklenen %d", test.plan, test.goal, got, test.want)
		}
		if plan(g) != test.plan {
			t.Errorf("%s: distance köşkü değiştirdi: %s", test.plan, plan(g))
		}
	}
	// Bomboş odada her kareye pek çok yol çıkar; en kısası, sağa ve aşağı adımların toplamıdır.
	const room = "@......./......../......../......../......../........"
	for _, goal := range house(room).freeCells() {
		nowTrying(t, "%s köşkünde distance(%v)", room, goal)
		if got, want := house(room).distance(goal), goal.x-1+goal.y-1; got != want {
			t.Fatalf("%s: distance(%v) = %d; en kısa yol %d adım", room, goal, got, want)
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
