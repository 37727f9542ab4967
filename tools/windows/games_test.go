//go:build windows

package windows

import (
	"os"
	"path"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

// plays, her oyunla oynanan kısa bir eldir; want, ancak yazılanlar anlaşılırsa görünür.
var plays = map[string]struct{ args, typed, want string }{
	"01-bagels":    {"", "123\n456\n", "8 hakkın var"},
	"02-chohan":    {"", "10\nÇİFT\n", "Tabağında 109 suşi var"},
	"03-carrot":    {"", "ayşe\nali\n\n\ne\n", "ALİ, kutuları değiştirelim mi?"},
	"04-bitmap":    {"", "şeker\nrastgele\n", "şekerşekerşeker"},
	"05-life":      {"-desen planor -nesil 4", "", "Nesil 4, nüfus 5"},
	"06-leet":      {"-mors", "sos\n", "... --- ..."},
	"07-robots":    {"", "t\n", "Vınnn!"},
	"08-factor":    {"", "1\n26\n", "2 × 13"},
	"09-collatz":   {"", "27\n", "111 adım, zirve 9232"},
	"10-fourinrow": {"-zorluk kolay", "d\ngeri\n", "görmemiş olalım"},
	"11-hangman":   {"", "türkiye\nı\n", "Iska: I"},
	"fourops":      {"", "ipucu\nq\n", "Yazılımın çözümü"},
	"memory":       {"-puanlar puanlar.txt", "A1\nb2\n", "Hamle: 1"},
}

func TestGames(t *testing.T) {
	modules, err := repo.Modules(root)
	must(t, err)
	for _, module := range modules {
		name := path.Base(module)
		t.Run(name, func(t *testing.T) {
			play, ok := plays[name]
			if !ok {
				t.Fatal("plays tablosuna bu oyun için kısa bir el ekle")
			}
			args := strings.Fields(play.args + " -tohum 7")
			game := built(t.TempDir(), name, args...)
			game.Stdin = strings.NewReader("\uFEFF" + crlf(play.typed)) // PowerShell boruya böyle yazar
			expect(t, game, 0, play.want, "!\x1b", "!\r", "!\uFFFD")

			game = built(t.TempDir(), name, args...)
			game.Stdin, game.Stdout = strings.NewReader(play.typed), closedPipe(t)
			if complaint := expect(t, game, 0); complaint != "" {
				t.Errorf("okuyanı giden oyun sessizce bitmeliydi: %s", complaint)
			}
		})
	}
}

// closedPipe, okuyanı gitmiş bir borudur; `| more` yarıda kapatılınca böyle olur.
func closedPipe(t *testing.T) *os.File {
	r, w, err := os.Pipe()
	must(t, err)
	must(t, r.Close())
	t.Cleanup(func() { _ = w.Close() })
	return w
}
