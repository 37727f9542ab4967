package main

import (
	"bufio"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// keyboard, verilen metni oyuncu yazmış gibi okutur.
func keyboard(typed string) *bufio.Scanner {
	return bufio.NewScanner(strings.NewReader(typed))
}

// session, bütün bir oyunu oynatır ve ekranı döndürür.
func session(countries []country, typed string) string {
	var screen strings.Builder
	play(keyboard(typed), &screen, rand.New(rand.NewPCG(1, 0)), countries, drawings["daragaci"])
	return screen.String()
}

// Her ülkede tek şehir var; böylece ne sorulacağını biliyoruz.
var atlas = []country{{"Çin", []string{"Pekin"}}, {"İtalya", []string{"Roma"}}, {"Türkiye", []string{"Muş"}}}

func TestPlay(t *testing.T) {
	tests := []struct{ name, typed, want string }{
		{"harf harf kazanır", "3\nm\nu\nş\nh\n", "Bildin: MUŞ!"},
		{"adını yazıp kazanır", "1\npekin\n", "Bildin: PEKİN!"},
		{"son canında kazanır", "3\na\nb\nc\nd\ne\nmuş\n", "Bildin: MUŞ!"},
		{"altı ıskada kaybeder", "3\na\nb\nc\nd\ne\nvan\nmuş\n", "Canın kalmadı. Şehir: MUŞ"},
		{"ıskalarını görür", "3\ni\nvan\n", "Iska: İ VAN\n\"Acele etme, ben buradayım.\" Tahminin (4 can)"},
		{"soru işareti can yemez", "3\n?\n", "yazmalısın.\n\"Sana güveniyorum.\" Tahminin (6 can)"},
		{"yinelenen harf can yemez", "3\na\nA\n", "denedin.\n\"Olur öyle, daha yeni başladık.\" Tahminin (5 can)"},
		{"ülke adıyla", "italya\nroma\n", "Bildin"},
		{"Türkçe harfsiz ülke adı", "CIN\npekin\n", "Bildin"},
		{"iki parça yazılmış ü", "Tu\u0308rkiye\nmuş\n", "Bildin"},
		{"CR, boşluk, BOM, bitmemiş satır", "\uFEFF2\r\n  roma ", "Bildin"},
		{"yalnızca kazanılan eller sayılır", "2\nroma\nbelki\ne\n3\na\nb\nc\nd\ne\nf\nEVET\n1\npekin\nHAYIR\n2\nroma\n", "sayısı: 2"},
		{"ülke sorulurken yeter", "yeter\n2\nroma\n", "sayısı: 0"},
		{"el sürerken yeter", "2\nYETER\ne\n2\nroma\n", "sayısı: 0"},
		{"girdi biter", "", "sayısı: 0"},
	}
	for _, test := range tests {
		if screen := session(atlas, test.typed); !strings.Contains(screen, test.want) {
			t.Errorf("%s: ekranda %q bekleniyordu:\n%s", test.name, test.want, screen)
		}
	}
}

func TestWrongCountryIsAskedAgain(t *testing.T) {
	screen := session(atlas, "abc\n²\n-1\n0\n4\n\n"+strings.Repeat("7", 5000)+"\n2\nroma\n")
	if got := strings.Count(screen, "1 ile 3 arasında"); got != 7 || !strings.Contains(screen, "Bildin") {
		t.Errorf("%d uyarı geldi; beklenen 7 uyarı ve kazanılmış bir el:\n%s", got, screen)
	}
}

func TestEveryCityComesOnceBeforeAnyRepeats(t *testing.T) {
	cities := []string{"VAN", "MUŞ", "BOLU", "KARS"}
	lose := "1\nç\nd\ne\nf\ng\nh\ne\n"
	screen := session([]country{{"Türkiye", cities}}, strings.Repeat(lose, 12))
	for _, city := range cities {
		if got := strings.Count(screen, "Şehir: "+city); got != 3 {
			t.Errorf("12 elde %s %d kez soruldu; beklenen 3", city, got)
		}
	}
}

func TestEveryMissAddsToTheDrawing(t *testing.T) {
	for name, art := range drawings {
		ink := 0
		for misses := range lives + 1 {
			var screen strings.Builder
			draw(&screen, art, &round{city: "Van", misses: make([]string, misses)})
			picture, _, _ := strings.Cut(screen.String(), "_ _ _")
			now := len(strings.Join(strings.Fields(picture), ""))
			if now <= ink || strings.ContainsAny(picture, "123456") {
				t.Errorf("%s: %d. ıskada resme yeni bir parça gelmeliydi:%s", name, misses, picture)
			}
			ink = now
		}
	}
}

func TestLongestNamesFitTheScreen(t *testing.T) {
	long := country{strings.Repeat("Ü", maxName), []string{strings.Repeat("Ş", maxName)}}
	for _, countries := range [][]country{{long, long, long}, mustParse(t, builtIn).Countries} {
		// Terminalde yanıtı bitiren Enter da bir satır atlatır.
		screen := session(countries, "1\n"+strings.Repeat("z", 200)+"\n"+long.Cities[0])
		for line := range strings.SplitSeq(strings.ReplaceAll(screen, "can): ", "\n"), "\n") {
			if utf8.RuneCountInString(line) > 80 {
				t.Errorf("80 sütuna sığmıyor: %q", line)
			}
		}
	}
}

func TestCrowdedMenuFitsTheScreen(t *testing.T) {
	tests := []struct {
		count      int
		name, want string
	}{
		{81, "Kastamonu", "81. Kastamonu"},
		{81, strings.Repeat("ş", maxName), "63 ülke daha"},
		{5000, "Van", "4910 ülke daha"},
	}
	for _, test := range tests {
		countries := slices.Repeat([]country{{test.name, []string{"Van"}}}, test.count)
		screen, _, _ := strings.Cut(session(countries, ""), "Hangi ülke?")
		lines := strings.Split(screen, "\n")
		wide := slices.ContainsFunc(lines, func(line string) bool { return len([]rune(line)) > 79 })
		if len(lines) > 24 || wide || !strings.Contains(screen, test.want) {
			t.Errorf("%d ülkelik menü 80×24'e sığmalı ve %q demeliydi:\n%s", test.count, test.want, screen)
		}
	}
}
