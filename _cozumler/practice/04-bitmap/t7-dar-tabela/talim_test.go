package talim

import "testing"

func TestFit(t *testing.T) {
	// Bayt sayan kod "Manav" ile kendini ele vermez; Türkçe harfli bir kelime gerekir.
	tests := []struct {
		text  string
		width int
		want  string
	}{
		{"Çiçekçi", 8, "Çiçekçi"},
		{"Çiçekçi", 7, "Çiçekçi"},
		{"Çiçekçi", 6, "Çiçek."},
		{"Çiçekçi", 1, "."},
	}
	for _, test := range tests {
		if got := fit(test.text, test.width); got != test.want {
			t.Errorf("fit(%q, %d) = %q; beklenen %q", test.text, test.width, got, test.want)
		}
	}
}
