// Bu dosya bekleyebilir: terminali, tuşları Enter'ı beklemeden ileten ham kipe geçirir.
// İşaretçileri 7., goroutine'leri ve kanalları 9. bölüm anlatıyor.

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
	out     io.Writer
	shown   string      // ekranda duran kare
	before  *term.State // terminalin oyundan önceki ayarları
}

// hasTerminal, klavyenin de ekranın da gerçek bir terminal olup olmadığını söyler.
func hasTerminal() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
}

// openTerminal, ekranı oyuna ayırır. Terminal ham kipe geçemezse ok false olur.
func openTerminal() (screen *terminal, ok bool) {
	// Sinyalle ölen programın defer'ları çalışmaz; sinyali yakalayıp kendimiz çıkıyoruz.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	before, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		signal.Stop(signals)
		return nil, false
	}
	screen = &terminal{keys: make(chan byte), signals: signals, out: os.Stdout, before: before}
	go screen.readKeys(os.Stdin)
	fmt.Fprint(screen.out, "\x1b[?1049h\x1b[?25l\x1b[?7l") // yedek ekrana geç, imleci gizle, satır taşırma
	return screen, true
}

// restore, terminali bulduğumuz gibi bırakır.
func (t *terminal) restore() {
	fmt.Fprint(t.out, "\x1b[?7h\x1b[?25h\x1b[?1049l")
	_ = term.Restore(int(os.Stdin.Fd()), t.before) // pencere kapandıysa düzeltecek bir şey kalmamıştır
}

// Oklar, F tuşları ve Alt'lı tuşlar Esc ile başlayan birkaç bayt olarak gelir; hepsi birden de gelmeyebilir.
var unfinished = regexp.MustCompile(`^\x1b(\[\[?[0-?]{0,32}|O)?$`)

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
		default:
			t.keys <- key
		}
	}
}

// show, yeni kareyi eskisinin üstüne tek seferde yazar. Önce silseydik ekran titrerdi.
func (t *terminal) show(lines []string) {
	if frame := "\x1b[H" + strings.Join(lines, "\r\n"); frame != t.shown {
		fmt.Fprint(t.out, frame)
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
