package talim

import "testing"

func TestWinner(t *testing.T) {
	for _, test := range []struct{ name, row, want string }{
		{"başta simit", "OOOO.X.", "O"},
		{"sonda baklava", ".O.XXXX", "X"},
		{"beşli", ".OOOOO.", "O"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := winner(test.row); got != test.want {
				t.Errorf("winner(%q) = %q; beklenen %q", test.row, got, test.want)
			}
		})
	}
}
