package explain

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/gogiller/internal/say"
)

// width, çağıran yazıyı biraz içeri alsa da 80 sütuna sığacak kadardır.
const width = 76

// Describe, hatayı terminal için yazar: yeri ve Go'nun sözleri, hatalı satır, açıklama.
// Go'nun sözleri bölünmez; editör yerini tanısın, öğrenci de olduğu gibi aratabilsin.
func (f Finding) Describe(source []byte) string {
	parts := []string{say.Line(f.place()) + strings.TrimRight(printable(f.Message), "\n")}
	if quote := f.quote(source); quote != "" {
		parts = append(parts, quote)
	}
	if advice := f.Advice(source); advice != "" {
		parts = append(parts, say.Wrap(advice, width))
	}
	return strings.Join(parts, "\n")
}

func (f Finding) place() string {
	switch {
	case f.File == "":
		return ""
	case f.Line <= 0:
		return f.File + ": "
	case f.Column <= 0:
		return fmt.Sprintf("%s:%d: ", f.File, f.Line)
	}
	return fmt.Sprintf("%s:%d:%d: ", f.File, f.Line, f.Column)
}

// quote, hatalı satırı numarasıyla verir; sütun biliniyorsa altına ^ koyar.
func (f Finding) quote(source []byte) string {
	lines := strings.Split(string(source), "\n")
	if f.Line < 1 || f.Line > len(lines) {
		return ""
	}
	whole := lines[f.Line-1]
	line := strings.TrimLeft(whole, " \t\ufeff")
	text := []rune(strings.TrimRight(printable(line), " "))
	if len(text) == 0 {
		return ""
	}
	offset := min(max(f.Column, 1)-1-(len(whole)-len(line)), len(line))
	at := min(len([]rune(printable(line[:max(offset, 0)]))), len(text))

	gutter := fmt.Sprintf("%4d | ", f.Line)
	text, at = window(text, at, width-len(gutter)-1)
	if f.Column <= 0 {
		return gutter + string(text)
	}
	return fmt.Sprintf("%s%s\n%*s%*s^", gutter, string(text), len(gutter), "| ", cells(text[:at]), "")
}

// window, satırın at çevresindeki en çok room hücresini ve at'ın oradaki yerini verir.
func window(text []rune, at, room int) ([]rune, int) {
	if cells(text) <= room {
		return text, at
	}
	start, end, used := at, at, 2 // iki uçtaki … için
	for ; end < len(text) && used < room/3; end++ {
		used += cells(text[end : end+1])
	}
	for ; start > 0 && used+2 <= room; start-- {
		used += cells(text[start-1 : start])
	}
	for ; end < len(text) && used+2 <= room; end++ {
		used += cells(text[end : end+1])
	}
	shown := string(text[start:end])
	if start > 0 {
		shown, at = "…"+shown, at+1
	}
	if end < len(text) {
		shown += "…"
	}
	return []rune(shown), at - start
}

// cells, yazının terminaldeki genişliğidir: birleşen imler yer tutmaz, resimli emojiler iki hücre tutar.
func cells(text []rune) int {
	n := 0
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case r >= 0x1f300 && r <= 0x1faff, unicode.Is(unicode.Han, r):
			n += 2
		default:
			n++
		}
	}
	return n
}

func printable(s string) string {
	return strings.ReplaceAll(say.Text(s), "\t", "    ")
}
