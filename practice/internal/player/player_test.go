package player

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// parrot, denetlenen örnek programdır.
func parrot() {
	keyboard := bufio.NewScanner(os.Stdin)
	for fmt.Print("Söyle? "); keyboard.Scan(); fmt.Print("Söyle? ") {
		switch word := keyboard.Text(); word {
		case "çök":
			panic("eyvah")
		case "sus":
		case "sel":
			for {
				fmt.Println(strings.Repeat(word, 999))
			}
		default:
			fmt.Printf("Duydum: %s, cik cik!\r\nHarf: %d\n", word, len(word))
		}
	}
}

func TestMain(m *testing.M) { Main(m, parrot) }

func TestRightProgram(t *testing.T) {
	Check(t, Stage{"Yankı", func(p *Player) {
		g := p.Start()
		g.Type("KAZANDIN")
		if got := g.Word("Duydum:", "kazan", "kazandın"); got != "kazandın" {
			t.Errorf("Word = %q; beklenen kazandın", got)
		}
		g.WantNumber("Harf:", 8)
		if rest := g.Quit(); rest != "Söyle? " {
			t.Errorf("Quit = %q; beklenen yalnızca son soru", rest)
		}
	}})
}

// Kalan bir denetimin ne yazdığına bakmak için test kendini yeniden başlatır.
func TestFailures(t *testing.T) {
	if word := os.Getenv("SOZCUK"); word != "" {
		if word == "sus" {
			patience = 300 * time.Millisecond
		}
		Check(t, Stage{"Boş", func(*Player) {}}, Stage{"Yankı", func(p *Player) {
			g := p.Start()
			g.Type(word)
			if word == "sel" {
				g.CloseInput()
			}
			g.WantNumber("Harf:", 9)
		}})
		return
	}
	for word, wants := range map[string][]string{
		"selam": {"1/2 aşama tamam. 2. aşama (Yankı) olmadı.", "‹selam›", "│ Harf: 5", `"Harf: 9" bekliyordum; 5 geldi`},
		"çök":   {"kodun çöktü: panic: eyvah", "2 koduyla bitti"},
		"sus":   {"‹sus›", `"Harf:" geçen bir satır`, "program sustu"},
		"sel":   {"girdi bitti", "durmadan yazıyor"},
	} {
		cmd := exec.Command(os.Args[0], "-test.run=TestFailures")
		cmd.Env = append(os.Environ(), "SOZCUK="+word)
		output, err := cmd.CombinedOutput()
		for _, want := range wants {
			if err == nil || !strings.Contains(string(output), want) {
				t.Errorf("%s: %q diyerek kalmalıydı (%v):\n%.2000s", word, want, err, output)
			}
		}
	}
}
