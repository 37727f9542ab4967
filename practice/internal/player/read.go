package player

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// Next, etiketlerden birinin geçtiği ilk satıra kadar okur; etiketi ve satırın ondan
// sonrasını verir. Etiketin önünde her şey olabilir: soru da çoğu zaman aynı satırdadır.
func (g *Game) Next(labels ...string) (label, rest string) {
	for deadline, more := time.After(patience), true; ; more = g.receive(deadline) {
		at := len(g.unread)
		for _, candidate := range labels {
			if i := strings.Index(g.unread, candidate); i >= 0 && i < at {
				at, label = i, candidate
			}
		}
		// Satırını bitirmeden susan ya da biten programın da yazdığı geçerlidir.
		end := strings.IndexByte(g.unread[at:], '\n') + 1
		if end == 0 && !more {
			end = len(g.unread) - at
		}
		if end > 0 {
			return label, strings.TrimSpace(g.take(at+end, at)[at+len(label):])
		}
		if !more {
			break
		}
	}
	advice := ""
	if slices.ContainsFunc(labels, func(label string) bool { return strings.Contains(Fold(g.unread), Fold(strings.TrimSuffix(label, ":"))) }) {
		advice = "\nEtiket, büyük harfi ve iki noktasıyla, tam görevdeki gibi yazılmalı."
	}
	g.Fail("Sırada içinde \"%s\" geçen bir satır bekliyordum; %s.%s", strings.Join(labels, `" ya da "`), g.why(), advice)
	return "", ""
}

// Line, etiketin geçtiği ilk satırın etiketten sonrasını verir.
func (g *Game) Line(label string) string {
	_, rest := g.Next(label)
	return rest
}

// Eksi işareti ancak boşluktan sonra ya da en başta sayının parçasıdır: "3-1" iki artı sayıdır.
var number = regexp.MustCompile(`(?:^-|\s-)?\d+`)

// Numbers, yazıdaki tam sayılardır.
func Numbers(text string) (numbers []int) {
	for _, digits := range number.FindAllString(text, -1) {
		n, _ := strconv.Atoi(strings.TrimSpace(digits))
		numbers = append(numbers, n)
	}
	return numbers
}

// Number, etiketten sonraki ilk tam sayıyı verir.
func (g *Game) Number(label string) int {
	numbers := Numbers(g.Line(label))
	if len(numbers) == 0 {
		g.Fail("%q etiketinden sonra bir sayı bekliyordum.", label)
	}
	return numbers[0]
}

// WantNumber, etiketten sonraki ilk tam sayının want olmasını ister.
func (g *Game) WantNumber(label string, want int) {
	if got := g.Number(label); got != want {
		g.Fail("\"%s %d\" bekliyordum; %d geldi.", label, want, got)
	}
}

// Word, etiketten sonra seçeneklerden hangisinin geldiğini söyler.
func (g *Game) Word(label string, options ...string) string {
	rest := g.Line(label)
	for _, option := range options {
		if Says(rest, option) {
			return option
		}
	}
	g.Fail("%q etiketinden sonra \"%s\" bekliyordum; %.40q geldi.", label, strings.Join(options, `" ya da "`), rest)
	return ""
}

// Says, yazının o sözcükle başladığını söyler. Büyük harfe, Türkçe harflerin noktalarına ve
// sözcükten sonra gelenlere bakmaz: "Kazandin, helal!" de "kazandın" demektir.
func Says(text, word string) bool {
	after, found := strings.CutPrefix(Fold(text), Fold(word))
	return found && strings.IndexFunc(after, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) != 0
}

var plain = strings.NewReplacer("ç", "c", "ğ", "g", "ı", "i", "ö", "o", "ş", "s", "ü", "u", "â", "a")

// Fold, yazıyı küçük harfe çevirir ve Türkçe harflerini yalınlaştırır.
func Fold(text string) string { return plain.Replace(strings.ToLower(text)) }
