// Package player, "Kendin yaz" programlarını dışarıdan, bir oyuncu gibi oynar. Programın
// yazdıklarından yalnızca görevde geçen etiketlere ("Puan:" gibi) bakar; gerisi serbesttir.
package player

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

// Stage, görevin bir aşamasıdır.
type Stage struct {
	Name string
	Play func(p *Player)
}

// Player, bir aşamayı oynar. Program, aşamaya özel boş bir klasörde çalışır.
type Player struct {
	t       *testing.T
	dir     string
	heading string
	game    *Game // son başlatılan
}

// Check, aşamaları sırayla oynar ve ilk olmayanda durur.
func Check(t *testing.T, stages ...Stage) {
	for i, stage := range stages {
		p := &Player{t: t, dir: t.TempDir(), heading: fmt.Sprintf("%d. aşama (%s) olmadı.", i+1, stage.Name)}
		if i > 0 {
			p.heading = fmt.Sprintf("%d/%d aşama tamam. %s", i, len(stages), p.heading)
		}
		func() {
			defer func() { p.game.stop() }()
			stage.Play(p)
		}()
	}
}

// Start, programı verilen argümanlarla yeniden başlatır; önceki hâlâ çalışıyorsa onu bitirir.
func (p *Player) Start(args ...string) *Game {
	p.game.stop()
	running, err := launch(p.dir, args)
	if err != nil {
		p.t.Fatalf("program başlatılamadı: %v", err)
	}
	p.game = newGame(p, running)
	p.game.talk.WriteString(strings.TrimSpace("$ go run . "+strings.Join(args, " ")) + "\n")
	return p.game
}

// WriteFile, programın klasörüne bir dosya koyar.
func (p *Player) WriteFile(name, content string) {
	if err := os.WriteFile(filepath.Join(p.dir, name), []byte(content), 0o644); err != nil {
		p.t.Fatalf("%s yazılamadı: %v", name, err)
	}
}

// ReadFile, programın yazmış olması gereken bir dosyayı okur.
func (p *Player) ReadFile(name string) string {
	data, err := os.ReadFile(filepath.Join(p.dir, name))
	if err != nil {
		p.Fail("Programın %s dosyasını yazmasını bekliyordum; okuyamadım.", name)
	}
	return string(data)
}

// shown, konuşmanın gösterilen son satırlarının sayısıdır.
const shown = 10

// Fail, o ana kadarki konuşmayı ve ne beklendiğini yazar; denetimi bitirir.
func (p *Player) Fail(format string, args ...any) {
	text := p.heading
	if p.game != nil {
		talk, crash := p.game.conversation()
		lines := strings.Split(strings.TrimRight(talk, "\n"), "\n")
		if len(lines) > shown {
			lines = append([]string{"…"}, lines[len(lines)-shown:]...)
		}
		text += "\n│ " + strings.Join(lines, "\n│ ")
		if reason, _, _ := strings.Cut(crash, "\n"); crash != "" {
			fmt.Fprint(p.t.Output(), trial.Report("kodun çöktü: "+reason, "", crash))
		}
	}
	p.t.Fatal(text + "\n" + fmt.Sprintf(format, args...))
}
