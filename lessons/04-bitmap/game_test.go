package main

import (
	"bufio"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fatih/color"
)

// keyboard, verilen metni oyuncu yazmış gibi okutur.
func keyboard(typed string) *bufio.Scanner {
	return bufio.NewScanner(strings.NewReader(typed))
}

// screenOf, küçük bir resimle bütün oyunu oynar ve ekrana yazılanları döndürür.
func screenOf(typed string, letters []string, inks []color.Attribute) string {
	var screen strings.Builder
	// strings.Builder'a yazmak hata vermez.
	_ = play(keyboard(typed), &screen, rand.New(rand.NewPCG(1, 0)), []string{"######", "  ##"}, letters, inks)
	return screen.String()
}

func TestPlay(t *testing.T) {
	tests := []struct {
		name, typed string
		warnings    int
		painted     bool
	}{
		{"düz oyun", "şeker\nmavi\n", 0, true},
		{"BOM, boşluk, CR ve bitmemiş satır", "\uFEFF  şeker \r\n RASTGELE", 0, true},
		{"yanlış kelime yeniden sorulur", "çiğdem\n     \n\nşeker\nred\n", 3, true},
		{"yanlış renk kelimeyi unutturmaz", "şeker\nbej\n\nmor\n", 2, true},
		{"kelimede yeter", "YETER\nşeker\nmavi\n", 0, false},
		{"renkte yeter", "şeker\nyeter\nmavi\n", 0, false},
		{"girdi kelimede biter", "", 0, false},
		{"girdi renkte biter", "şeker\n", 0, false},
	}
	for _, test := range tests {
		screen := screenOf(test.typed, nil, nil)
		painted := strings.Contains(screen, "\nşekerş\n  ek\n")
		if painted != test.painted || strings.Count(screen, "Olmadı") != test.warnings {
			t.Errorf("%s: beklenen %d uyarı, resim: %t; ekran:\n%s", test.name, test.warnings, test.painted, screen)
		}
	}
}

func TestFlagsSkipTheirQuestions(t *testing.T) {
	word, red := split("yeter"), []color.Attribute{color.FgRed}
	if got, want := screenOf("", word, red), "yetery\n  et\n"; got != want {
		t.Errorf("iki bayrak da verilince ekran %q; beklenen %q", got, want)
	}
	if got := screenOf("mavi\n", word, nil); strings.Contains(got, "kelimen:") || !strings.Contains(got, "\nyetery\n") {
		t.Errorf("yalnızca renk sorulmalıydı:\n%s", got)
	}
	if got := screenOf("şeker\n", nil, red); strings.Contains(got, "Hangi renk") || !strings.Contains(got, "\nşekerş\n") {
		t.Errorf("yalnızca kelime sorulmalıydı:\n%s", got)
	}
}

func TestRainbowPaintsEachRow(t *testing.T) {
	t.Setenv("NO_COLOR", "")
	color.NoColor = false
	defer func() { color.NoColor = true }()
	want := "\x1b[31mşekerş\x1b[0m\n\x1b[33m  ek\x1b[0m\n" // 31 kırmızı, 33 sarıdır
	if got := screenOf("şeker\nGÖKKUŞAĞI\n", nil, nil); !strings.Contains(got, want) {
		t.Errorf("ekran %q; içinde %q bekleniyordu", got, want)
	}
}
