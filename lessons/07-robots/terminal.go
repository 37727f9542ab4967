// Bu dosya bekleyebilir: terminali, tuşları Enter'ı beklemeden ileten ham kipe geçirir.
// Ham kipi bu bölüm, goroutine'leri ve kanalları 9. bölüm anlatıyor.

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"
)

// terminal, tam ekran oyunun klavyesi ve ekranıdır.
type terminal struct {
	keys    chan byte // Esc ve Ctrl-C buraya 'q' olarak gelir
	signals chan os.Signal
	width   int         // oyunun sığacağı en dar pencere
	shown   string      // ekranda duran kare
	before  *term.State // terminalin oyundan önceki ayarları
}

// hasTerminal, klavyenin de ekranın da gerçek bir terminal olup olmadığını söyler.
func hasTerminal() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
}

// openTerminal, ekranı oyuna ayırır. Terminal yoksa ya da ham kipe geçemezse ok false olur.
func openTerminal(width int) (screen *terminal, ok bool) {
	if !hasTerminal() {
		return nil, false
	}
	// Sinyalle ölen programın defer'ları çalışmaz; sinyali yakalayıp kendimiz çıkıyoruz.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	before, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		signal.Stop(signals)
		return nil, false
	}
	screen = &terminal{keys: make(chan byte), signals: signals, width: width, before: before}
	go screen.readKeys(os.Stdin)
	fmt.Print("\x1b[?1049h\x1b[?25l\x1b[?7l") // yedek ekrana geç, imleci gizle, satır taşırma
	return screen, true
}

// restore, terminali bulduğumuz gibi bırakır.
func (t *terminal) restore() {
	fmt.Print("\x1b[?7h\x1b[?25h\x1b[?1049l")
	_ = term.Restore(int(os.Stdin.Fd()), t.before) // pencere kapandıysa düzeltecek bir şey kalmamıştır
}

// Oklar, F tuşları ve Alt'lı tuşlar Esc ile başlayan birkaç bayt olarak gelir; hepsi birden de gelmeyebilir.
var unfinished = regexp.MustCompile(`^\x1b(\[\[?[0-?]{0,32}|O)?$`)

var arrows = map[string]byte{
	"\x1b[A": 'w', "\x1b[B": 'x', "\x1b[C": 'd', "\x1b[D": 'a',
	"\x1bOA": 'w', "\x1bOB": 'x', "\x1bOC": 'd', "\x1bOD": 'a',
}

// readKeys, basılan tuşları kanala aktarır. Ham kipte Ctrl-C de sıradan bir bayttır: 3.
func (t *terminal) readKeys(in io.Reader) {
	keyboard := bufio.NewReader(in)
	sequence := ""
	for {
		switch key, err := keyboard.ReadByte(); {
		case err != nil, key == 3:
			t.keys <- 'q'
			return
		case key == '\x1b':
			// Esc tuşunu bir dizinin başından ayıran tek şey, ardından gelen sessizliktir.
			sequence = "\x1b"
			quit := time.AfterFunc(300*time.Millisecond, func() { t.keys <- 'q' })
			_, _ = keyboard.Peek(1) // sonraki baytı bekler; hata varsa ReadByte da görür
			quit.Stop()
		case unfinished.MatchString(sequence):
			sequence += string(key)
			if move, ok := arrows[sequence]; ok {
				t.keys <- move
			}
		default:
			t.keys <- key
		}
	}
}

// ask, tek tuşla oynatan console'dur. Tuş beklerken pencerenin boyutunu da gözler.
func (t *terminal) ask(picture, message string) (answer string, ok bool) {
	for {
		lines := strings.Split(picture+message, "\n")
		columns, rows := screenSize()
		fits := columns >= t.width && rows >= len(lines)
		if !fits {
			lines = []string{"Köşk sığmadı.", fmt.Sprintf("Pencereyi %d×%d yap", t.width, len(lines)), "ya da Q ile çık."}
		}
		t.show(lines, columns, rows)
		select {
		case key := <-t.keys:
			if answer = fold(string(key)); fits || answer == "q" {
				return answer, answer != "q"
			}
		case <-t.signals:
			return "", false
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// show, yeni kareyi eskisinin üstüne tek seferde yazar. Ham kipte satır başı \r\n ister.
// Sondaki dizi imleci sağ alt köşeye koyar; böylece pencerenin boyutu değişince kare de değişir.
func (t *terminal) show(lines []string, columns, rows int) {
	frame := fmt.Sprintf("\x1b[H\x1b[K%s\x1b[J\x1b[%d;%dH", strings.Join(lines, "\r\n\x1b[K"), rows, columns)
	if frame != t.shown {
		fmt.Print(frame)
		t.shown = frame
	}
}

// screenSize, pencerenin şu anki boyutunu harf cinsinden verir.
func screenSize() (columns, rows int) {
	columns, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || columns == 0 || rows == 0 {
		return 80, 24
	}
	return columns, rows
}
