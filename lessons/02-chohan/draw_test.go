package main

import (
	"strings"
	"testing"

	"github.com/fatih/color"
)

func TestDrawDice(t *testing.T) {
	want := `
  ┌───────┐  ┌───────┐
  │       │  │ ●   ● │
  │   ●   │  │   ●   │
  │       │  │ ●   ● │
  └───────┘  └───────┘
     ichi       go
`
	if got := "\n" + drawDice(1, 5); got != want {
		t.Errorf("drawDice(1, 5) = %sbeklenen %s", got, want)
	}
}

func TestEveryFaceHasItsPipsAndName(t *testing.T) {
	for i, name := range []string{"ichi", "ni", "san", "shi", "go", "roku"} {
		face := i + 1
		got := drawDice(face, face)
		if strings.Count(got, "●") != 2*face || !strings.HasSuffix(got, " "+name+"\n") {
			t.Errorf("drawDice(%d, %d): %d benek ve %q bekleniyordu:\n%s", face, face, 2*face, name, got)
		}
	}
}

func TestOnlyTheOneIsRed(t *testing.T) {
	color.NoColor = false
	for face := 1; face <= 6; face++ {
		want := pips[face][1]
		if face == 1 {
			want = color.RedString(want)
		}
		if got := pipRow(face, 1); got != want {
			t.Errorf("pipRow(%d, 1) = %q; beklenen %q", face, got, want)
		}
	}
	color.NoColor = true
}
