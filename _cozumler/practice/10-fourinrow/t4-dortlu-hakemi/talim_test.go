package talim

import "testing"

func TestWinner(t *testing.T) {
	// Kuralın her sözüne bir satır; kazanmayan satırlar da kazananlar kadar önemli.
	for _, test := range []struct{ name, row, want string }{
		{"başta simit", "OOOO.X.", "O"},
		{"sonda baklava", ".O.XXXX", "X"},
		{"beşli", ".OOOOO.", "O"},
		{"üçlü", "..XXX..", ""},
		{"bölünmüş dörtlü", "OOXOO..", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := winner(test.row); got != test.want {
				t.Errorf("winner(%q) = %q; beklenen %q", test.row, got, test.want)
			}
		})
	}
}
