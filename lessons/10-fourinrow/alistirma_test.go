package main

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct {
		cols        int
		moves, want []int
	}{
		{7, []int{0, 3, 5}, []int{6, 3, 1}},
		{4, []int{1, 1, 3, 0}, []int{2, 2, 0, 3}},
		{12, []int{8}, []int{3}},
		{7, nil, nil},
	}
	for _, test := range tests {
		game := slices.Clone(test.moves)
		nowTrying(t, "mirror(%d, %v...)", test.cols, test.moves)
		if got := mirror(test.cols, game...); !slices.Equal(got, test.want) {
			t.Errorf("mirror(%d, %v...) = %v; beklenen %v", test.cols, test.moves, got, test.want)
		}
		if !slices.Equal(game, test.moves) {
			t.Errorf("mirror, çağıranın %v dilimini %v yaptı; dokunmamalıydı", test.moves, game)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct {
		cols, rows  int
		moves, want string // want boşsa oyun bitmiştir
	}{
		{7, 6, "", "A"},
		{7, 6, "DF", "F"},
		{7, 6, "GAGAGA", "G"},
		{7, 6, "CCDDEE", "B"},
		{7, 6, "AGAGBGC", "G"},
		{7, 6, "ABABAGGBG", "B"},
		{7, 6, "AGBGC", "C"}, // rakip D ile kazanacak ama kedi engellemeyi bilmez
		{7, 6, "DDDDDD", "A"},
		{4, 8, "DDDDDD", "D"},
		{4, 4, "AAAABBBB", "C"},
		{12, 4, "LALALB", "L"},
		{7, 6, "ABABABA", ""},
		{4, 4, drawnGame, ""},
	}
	for _, test := range tests {
		b := position(t, test.cols, test.rows, test.moves)
		var cat Player = copycat{}
		nowTrying(t, "%d×%d tahtada %q sonrasında Move(b)", test.cols, test.rows, test.moves)
		col, err := cat.Move(b)
		if test.want == "" && !errors.Is(err, errOver) {
			t.Errorf("%d×%d tahtada %q sonrasında Move hatası %v; beklenen errOver", test.cols, test.rows, test.moves, err)
		}
		if test.want != "" && (err != nil || col != column(test.want)) {
			t.Errorf("%d×%d tahtada %q sonrasında Move = %d, %v; beklenen %d, nil", test.cols, test.rows, test.moves, col, err, column(test.want))
		}
		if !slices.Equal(b.moves, position(t, test.cols, test.rows, test.moves).moves) {
			t.Errorf("%q sonrasında Move tahtayı değiştirdi; her drop'un bir undo'su olmalı", test.moves)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	tests := []struct {
		cols, rows int
		moves      string
		n          int
		want       bool
	}{
		{7, 6, "ABABAB", 0, false},
		{7, 6, "ABABAB", 1, true},
		{7, 6, "ABABAB", 2, true},
		{7, 6, "CCDD", 1, false},
		{7, 6, "CCDD", 2, true},
		{7, 6, "AABB", 2, false},    // üçlü kurulur ama tek ucu açıktır
		{7, 6, "CGDGDG", 2, false},  // çifte tehdit kurulur ama rakip önce kazanır
		{7, 6, "ACADGEG", 1, true},  // sıra baklavada
		{7, 6, "ABABABA", 2, false}, // oyun bitmiş
		{7, 6, "DBDDFBFC", 2, false},
		{7, 6, "DBDDFBFC", 3, true},
		{12, 4, "IIJJ", 2, true},
		{12, 4, "LALA", 2, false},
		{4, 4, drawnGame[:15], 2, false},
		{4, 4, drawnGame[:14], 3, false},
	}
	for _, test := range tests {
		b := position(t, test.cols, test.rows, test.moves)
		nowTrying(t, "%d×%d tahtada %q sonrasında winsIn(b, %d)", test.cols, test.rows, test.moves, test.n)
		if got := winsIn(b, test.n); got != test.want {
			t.Errorf("%d×%d tahtada %q sonrasında winsIn(b, %d) = %t; beklenen %t", test.cols, test.rows, test.moves, test.n, got, test.want)
		}
		if !slices.Equal(b.moves, position(t, test.cols, test.rows, test.moves).moves) {
			t.Errorf("%q sonrasında winsIn tahtayı değiştirdi; her drop'un bir undo'su olmalı", test.moves)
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
