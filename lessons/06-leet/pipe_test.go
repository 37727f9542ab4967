package main

import (
	"strings"
	"testing"
)

func TestPipe(t *testing.T) {
	loud := func(r rune) string { return strings.ToUpper(string(r)) }
	tests := []struct{ name, text, want string }{
		{"boş girdi", "", ""},
		{"iki satır", "tost\nayran\n", "TOST\nAYRAN\n"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var out strings.Builder
			if err := filter(strings.NewReader(test.text), &out, loud); err != nil {
				t.Fatalf("filter hata verdi: %v", err)
			}
			if got := out.String(); got != test.want {
				t.Errorf("filter(%q) = %q; beklenen %q", test.text, got, test.want)
			}
		})
	}
}
