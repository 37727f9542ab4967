package player

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"
)

// patience, programdan beklenen bir satıra tanınan süredir.
var patience = 4 * time.Second

const (
	maxOutput = 1 << 20
	// echoWait, yalnızca konuşma düzgün görünsün diye beklenir; sonucu etkilemez.
	echoWait = 200 * time.Millisecond
)

// Game, çalışan bir programla yapılan konuşmadır.
type Game struct {
	*Player
	program
	chunks chan string // çıktı bitince kapanır
	code   int         // chunks kapandıktan sonra geçerlidir
	over   bool
	closed bool // girdiyi bitirdik
	stuck  bool // beklenen şey gelmedi

	unread string          // gelmiş ama henüz okunmamış çıktı
	size   int             // gelen bütün çıktının boyu
	talk   strings.Builder // okunanlar ile yazılanlar, sırayla
	typed  []string        // konuşmaya henüz işlenmemiş yanıtlar
}

func newGame(p *Player, running program) *Game {
	g := &Game{Player: p, program: running, chunks: make(chan string, 16)}
	go func() {
		defer close(g.chunks)
		for buffer := make([]byte, 32<<10); ; {
			n, err := running.out.Read(buffer)
			g.chunks <- strings.ReplaceAll(string(buffer[:n]), "\r", "")
			if err != nil {
				g.code = running.wait()
				return
			}
		}
	}()
	return g
}

func (g *Game) stop() {
	if g != nil {
		g.kill()
		for range g.chunks {
		}
	}
}

// Type, bir satır yazıp Enter'a basar.
func (g *Game) Type(line string) {
	g.typed = append(g.typed, line)
	_, _ = io.WriteString(g.in, line+"\n") // program bittiyse bunu sonraki okuma söyler
}

// receive, yeni çıktı bekler. Program bittiyse ya da süre dolduysa false döndürür.
func (g *Game) receive(deadline <-chan time.Time) bool {
	select {
	case chunk, open := <-g.chunks:
		g.unread, g.size, g.over = g.unread+chunk, g.size+len(chunk), !open
		return open && g.size <= maxOutput
	case <-deadline:
		return false
	}
}

// take, okunmamış çıktının ilk n baytını konuşmaya işler. Boruda yazdıklarımız ekrana
// yansımadığı için onları, yanıtın geldiği satırın hemen üstünde gösteririz.
func (g *Game) take(n, answerAt int) string {
	text := g.unread[:n]
	g.unread = g.unread[n:]
	g.talk.WriteString(text[:answerAt])
	for _, line := range g.typed {
		fmt.Fprintf(&g.talk, "‹%s›\n", line)
	}
	g.typed = nil
	g.talk.WriteString(text[answerAt:])
	return text
}

var crashStart = regexp.MustCompile(`(panic: |fatal error: )(?s:.*)\ngoroutine \d+ `)

// conversation, konuşmanın tamamı ve program çöktüyse Go'nun dökümüdür.
func (g *Game) conversation() (talk, crash string) {
	for deadline := time.After(echoWait); g.receive(deadline); {
	}
	if at := crashStart.FindStringIndex(g.unread); at != nil {
		g.unread, crash = g.unread[:at[0]], g.unread[at[0]:]
	}
	// Yanlış olan az önce okunan satırsa ondan sonrasını göstermek kafa karıştırır.
	if g.stuck || len(g.typed) > 0 {
		g.take(len(g.unread), promptEnd(g.unread))
	}
	return g.talk.String(), crash
}

// promptEnd, çıktıda sorunun nerede bittiğini kestirir: ilk "? " ya da ": ", yoksa en baş.
func promptEnd(text string) int {
	if at := promptMark.FindStringIndex(text); at != nil {
		return at[1]
	}
	return 0
}

var promptMark = regexp.MustCompile(`[?:>] `)

// why, beklenen şeyin neden gelmediğini söyler.
func (g *Game) why() string {
	switch g.stuck = true; {
	case g.size > maxOutput && g.closed:
		return "girdi bitti (Scan false döndürüyor) ama program durmadan yazıyor"
	case g.size > maxOutput:
		return "program durmadan yazıyor"
	case g.over && g.code != 0:
		return fmt.Sprintf("program %d koduyla bitti", g.code)
	case g.over:
		return "program bitti"
	}
	return "program sustu; girdi bekliyor ya da bir döngüde kalmış olabilir"
}

// Wait, programın kendiliğinden bitmesini bekler; okunmamış çıktısını ve çıkış kodunu verir.
func (g *Game) Wait() (rest string, code int) {
	for deadline := time.After(patience); g.receive(deadline); {
	}
	if !g.over || crashStart.MatchString(g.unread) {
		g.Fail("Programın düzgünce bitmesini bekliyordum; %s.", g.why())
	}
	return g.take(len(g.unread), promptEnd(g.unread)), g.code
}

// Ends, Wait gibidir ama çıkış kodunun 0 olmasını da ister.
func (g *Game) Ends() (rest string) {
	rest, code := g.Wait()
	if code != 0 {
		g.Fail("Programın 0 koduyla bitmesini bekliyordum; %d koduyla bitti.", code)
	}
	return rest
}

// CloseInput, girdiyi bitirir (Ctrl-D) ama programı beklemez.
func (g *Game) CloseInput() {
	g.typed = append(g.typed, "girdinin sonu")
	g.closed = true
	_ = g.in.Close()
}

// Quit, girdiyi bitirir ve programın 0 koduyla bitmesini bekler.
func (g *Game) Quit() (rest string) {
	g.CloseInput()
	return g.Ends()
}
