// Package input, ham terminalden gelen baytları tuşlara ve tıklamalara çevirir.
//
// Ok tuşları ve fare, ESC baytıyla başlayan kaçış dizileri olarak gelir; bir dizi
// iki okumaya bölünebilir. Parser bu yüzden baytları tek tek işler ve nerede kaldığını hatırlar.
package input

import (
	"fmt"
	"time"
)

// Kind, bir olayın türüdür.
type Kind int

// Oyunun tanıdığı olaylar. Geri kalan her şey sessizce yutulur.
const (
	None Kind = iota
	Up
	Down
	Right
	Left
	Select // Enter ya da boşluk
	Click  // sol düğmeye basıldı
	Quit   // q, Esc ya da Ctrl-C
)

// Event, oyuncunun yaptığı tek bir şeydir. X ile Y yalnızca tıklamada doludur; sol üst köşe (0, 0)'dır.
type Event struct {
	Kind Kind
	X, Y int
}

// EscapeDelay, ESC baytının devamının ne kadar bekleneceğidir. Esc tuşu da aynı
// baytı gönderir; onu bölünmüş bir diziden ayıran tek şey ardından gelen sessizliktir.
const EscapeDelay = 300 * time.Millisecond

const (
	ctrlC     = 0x03
	esc       = 0x1b
	maxParams = 32 // tanıdığımız hiçbir dizi bu kadar uzun değil
)

type state int

const (
	plain    state = iota
	escape         // ESC geldi
	sequence       // ESC [ ya da ESC O geldi; son harf bekleniyor
	oldMouse       // ESC [ M geldi; üç ham bayt bekleniyor
)

// Parser, bir durum makinesidir. Sıfır değeri kullanıma hazırdır.
type Parser struct {
	state  state
	params []byte
}

// Feed, yeni gelen baytları işler ve tamamlanan olayları döndürür.
func (p *Parser) Feed(data []byte) []Event {
	var events []Event
	for _, b := range data {
		if event := p.step(b); event.Kind != None {
			events = append(events, event)
		}
	}
	return events
}

// LoneEscape, son baytın devamı gelmemiş bir ESC olup olmadığını söyler.
// Bu durum EscapeDelay kadar sürerse oyuncu Esc tuşuna basmıştır.
func (p *Parser) LoneEscape() bool {
	return p.state == escape
}

func (p *Parser) step(b byte) Event {
	// Bu iki bayt hiçbir dizinin içinde geçmez; yarım kalmış diziyi iptal ederler.
	switch b {
	case ctrlC:
		p.state = plain
		return Event{Kind: Quit}
	case esc:
		p.state, p.params = escape, p.params[:0]
		return Event{}
	}

	switch {
	case p.state == escape && (b == '[' || b == 'O'):
		p.state = sequence
	case p.state == escape: // Alt ile basılan bir tuş
		p.state = plain
	case p.state == sequence && b == 'M' && len(p.params) == 0:
		p.state = oldMouse
	case p.state == sequence && b >= ' ' && b < '@': // rakamlar ve noktalama
		if len(p.params) < maxParams {
			p.params = append(p.params, b)
		}
	case p.state == sequence:
		p.state = plain
		return finish(string(p.params), b)
	case p.state == oldMouse:
		// SGR bilmeyen terminaller düğmeyi, sütunu ve satırı 32 ekleyip birer baytla yollar.
		p.params = append(p.params, b)
		if len(p.params) == 3 {
			p.state = plain
			return click(int(p.params[0])-32, int(p.params[1])-32, int(p.params[2])-32)
		}
	default:
		return Event{Kind: keys[b]}
	}
	return Event{}
}

var (
	keys   = map[byte]Kind{'\r': Select, ' ': Select, 'q': Quit, 'Q': Quit}
	arrows = map[byte]Kind{'A': Up, 'B': Down, 'C': Right, 'D': Left}
)

// finish, son harfi gelen diziyi yorumlar. SGR fare raporu "<düğme;sütun;satır"
// biçimindedir; basınca M ile, bırakınca m ile biter.
func finish(params string, final byte) Event {
	if final != 'M' {
		return Event{Kind: arrows[final]}
	}
	var button, x, y int
	_, err := fmt.Sscanf(params+"M", "<%d;%d;%dM", &button, &x, &y)
	if err != nil || len(params) == maxParams {
		return Event{}
	}
	return click(button, x, y)
}

// click, yalnızca yalın sol düğmeyi (0) tıklama sayar. Öteki düğmeler, tekerlek,
// sürükleme ve basılı tutulan Shift, Alt ya da Ctrl bu sayıyı büyütür.
func click(button, x, y int) Event {
	if button != 0 || x < 1 || y < 1 {
		return Event{}
	}
	return Event{Kind: Click, X: x - 1, Y: y - 1}
}
