package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/big"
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

// 7, on altı adımda iner.
func TestPlayRound(t *testing.T) {
	tests := []struct {
		name, typed, want string
		earned            int64
		ok                bool
	}{
		{"tam isabet", "16\n", "kondurdun. 10 puan.", 10, true},
		{"grafiği ve diziyi görür", "16\n", "▄\n7 22 11 34", 10, true},
		{"bir eksik", "15\n", "1 adım erken", 9, true},
		{"üç fazla", "19\n", "3 adım geç", 7, true},
		{"sıfır da tahmindir", "0\n", "16 adım erken", 0, true},
		{"puan eksiye düşmez", "1000\n", "984 adım geç", 0, true},
		{"yardım ister", "YARDIM\nyardım\n16\n", "Lothar Collatz", 10, true},
		{"Windows satır sonu", "16\r\n", "Tam isabet", 10, true},
		{"boşluklar ve artı", "  +16 \n", "Tam isabet", 10, true},
		{"BOM ve bitmemiş satır", "\uFEFF16", "Tam isabet", 10, true},
		{"yeter der", "YETER\n16\n", "ineriz?", 0, false},
		{"girdi biter", "", "ineriz?", 0, false},
	}
	for _, test := range tests {
		var screen strings.Builder
		earned, ok := playRound(keyboard(test.typed), &screen, big.NewInt(7))
		if earned != test.earned || ok != test.ok {
			t.Errorf("%s: playRound = %d, %t; beklenen %d, %t", test.name, earned, ok, test.earned, test.ok)
		}
		if !strings.Contains(screen.String(), test.want) {
			t.Errorf("%s: ekranda %q bekleniyordu:\n%s", test.name, test.want, screen.String())
		}
	}
}

func TestBadGuessCostsNothing(t *testing.T) {
	for _, bad := range []string{"abc", "²", "-1", "", "1001", "1,5", strings.Repeat("7", 5000)} {
		var screen strings.Builder
		earned, _ := playRound(keyboard(bad+"\n16\n"), &screen, big.NewInt(7))
		if earned != 10 || strings.Count(screen.String(), "duyamadım") != 1 {
			t.Errorf("%.10q yazınca tek bir uyarı ve 10 puan bekleniyordu:\n%s", bad, screen.String())
		}
	}
}

// 7 tohumu sırayla 27, 30 ve 12'yi getirir: 111, 18 ve 9 adım.
func TestPlay(t *testing.T) {
	tests := []struct {
		name, typed, want string
		flights           int
	}{
		{"puanlar birikir", "111\ne\n20\nEVET\n9\nHayır\ne\n", "3 uçuş, 28 puan", 3},
		{"h der", "111\nh\ne\n", "1 uçuş, 10 puan", 1},
		{"kararsız kalır", "111\nbelki\ne\n", "hayır için h", 2},
		{"uçuştan sonra yardım ister", "111\nyardim\ne\n", "Lothar Collatz", 2},
		{"uçuştan sonra yeter der", "111\nyeter\ne\n", "1 uçuş", 1},
		{"uçuştan sonra girdi biter", "111\n", "1 uçuş", 1},
		{"hiç uçmadan çıkar", "yeter\ne\n", "ineriz? Balonu", 1},
	}
	for _, test := range tests {
		var screen strings.Builder
		play(keyboard(test.typed), &screen, rand.New(rand.NewPCG(7, 0)))
		got := screen.String()
		if !strings.Contains(got, test.want) || strings.Count(got, "Kalkış") != test.flights ||
			!strings.HasSuffix(got, "selam!\n") {
			t.Errorf("%s: %d kalkış, %q ve veda bekleniyordu:\n%s", test.name, test.flights, test.want, got)
		}
	}
}

func TestStartsRunFromOneToHundred(t *testing.T) {
	var screen strings.Builder
	for seed := range uint64(1000) {
		play(keyboard(""), &screen, rand.New(rand.NewPCG(seed, 0)))
	}
	for start, want := range map[string]bool{"0": false, "1": true, "100": true, "101": false} {
		if got := strings.Contains(screen.String(), "sayımız "+start+"."); got != want {
			t.Errorf("bin oyunda %s geldi mi: %t; beklenen %t", start, got, want)
		}
	}
}

func TestEverythingFitsTheScreen(t *testing.T) {
	pages := []string{help, intro, story}
	for start := range int64(100) {
		var screen strings.Builder
		playRound(keyboard("1000\n"), &screen, big.NewInt(start+1))
		pages = append(pages, screen.String())
	}
	for _, page := range pages {
		lines := strings.Split(page, "\n")
		if len(lines) > 22 {
			t.Errorf("%d satır, soruyla birlikte ekrana sığmaz:\n%s", len(lines), page)
		}
		for _, line := range lines {
			if utf8.RuneCountInString(line) > 80 {
				t.Errorf("satır 80 sütunu aşıyor: %q", line)
			}
		}
	}
}

func TestShowChain(t *testing.T) {
	for start, want := range map[int64]string{
		1: "1\n1: 0 adım, zirve 1\n",
		7: "7 22 11 34 17 52 26 13 40 20 10 5 16 8 4 2 1\n7: 16 adım, zirve 52\n",
	} {
		var screen strings.Builder
		showChain(&screen, big.NewInt(start))
		if screen.String() != want {
			t.Errorf("showChain(%d) = %q; beklenen %q", start, screen.String(), want)
		}
	}
}

// Ekrana sığmayan sayı da özet satırı da bölünmez: onları başka bir program okuyor olabilir.
func TestShowChainKeepsNumbersWhole(t *testing.T) {
	start := new(big.Int).Lsh(big.NewInt(1), 300)
	var screen strings.Builder
	showChain(&screen, start)
	numbers, found := strings.CutSuffix(screen.String(), fmt.Sprintf("\n%d: 300 adım, zirve %d\n", start, start))
	if !found || !strings.HasPrefix(numbers, start.String()+"\n") || len(strings.Fields(numbers)) != 301 {
		t.Errorf("2^300 için 301 sayı ve bir özet bekleniyordu:\n%s", screen.String())
	}
}

func TestShowChart(t *testing.T) {
	// 8, 4, 2, 1: zirve on yarım kare tutarsa ötekiler beş, iki ve bir tutar.
	want := "\n"
	for _, row := range []string{"█   ", "█   ", "█▄  ", "██  ", "███▄"} {
		want += "│"
		for _, block := range row {
			want += strings.Repeat(string(block), chartWidth/4)
		}
		want += "\n"
	}
	var screen strings.Builder
	showChart(&screen, big.NewInt(8))
	if screen.String() != want {
		t.Errorf("showChart(8):%s\nbeklenen:%s", screen.String(), want)
	}
}

func TestChartKeepsPeakAndGround(t *testing.T) {
	for start := range int64(100) {
		var screen strings.Builder
		showChart(&screen, big.NewInt(start+1))
		rows := slices.Collect(strings.Lines(screen.String()))
		if !strings.Contains(rows[1], "█") || strings.Contains(rows[chartHeight], " ") {
			t.Errorf("showChart(%d): zirve tavana değmeli, en alt satır dolu olmalıydı:%s", start+1, screen.String())
		}
	}
}

func TestPercentOnlyOnTerminal(t *testing.T) {
	var pipe, terminal strings.Builder
	if err := errors.Join(showRecord(&pipe, 100, 2, false), showRecord(&terminal, 100, 2, true)); err != nil {
		t.Fatal(err)
	}
	if want := "97: 118 adım\n"; pipe.String() != want {
		t.Errorf("boruya %q yazıldı; beklenen %q", pipe.String(), want)
	}
	if want := "\r2 pilot havada: %100\n97: 118 adım\n"; !strings.HasSuffix(terminal.String(), want) {
		t.Errorf("terminale %q yazıldı; sonunda %q bekleniyordu", terminal.String(), want)
	}
}
