package input

import (
	"slices"
	"strings"
	"testing"
)

var samples = []struct {
	name, data string
	want       []Event
}{
	{"oklar", "\x1b[A\x1b[B\x1b[C\x1b[D", []Event{{Kind: Up}, {Kind: Down}, {Kind: Right}, {Kind: Left}}},
	{"uygulama kipinde ve Ctrl ile ok", "\x1bOA\x1b[1;5C", []Event{{Kind: Up}, {Kind: Right}}},
	{"Enter ve boşluk", "\r\n ", []Event{{Kind: Select}, {Kind: Select}}},
	{"çıkış", "qQ\x03", []Event{{Kind: Quit}, {Kind: Quit}, {Kind: Quit}}},
	{"tıkla ve bırak", "\x1b[<0;5;21M\x1b[<0;5;21m", []Event{{Click, 4, 20}}},
	{"geniş pencere", "\x1b[<0;300;1M", []Event{{Click, 299, 0}}},
	{"orta ve sağ düğme", "\x1b[<1;5;5M\x1b[<2;5;5M", nil},
	{"Shift, Alt, Ctrl", "\x1b[<4;5;5M\x1b[<8;5;5M\x1b[<16;5;5M", nil},
	{"sürükleme ve tekerlek", "\x1b[<32;5;5M\x1b[<35;5;5M\x1b[<64;5;5M\x1b[<65;5;5M", nil},
	{"eski fare: tıkla ve bırak", "\x1b[M %5\x1b[M#%5", []Event{{Click, 4, 20}}},
	{"eski fare: 81. sütun q tuşu değildir", "\x1b[M q!", []Event{{Click, 80, 0}}},
	{"eski fare: büyük ve taşan sütun", "\x1b[M \xff!\x1b[M \x00!", []Event{{Click, 222, 0}}},
	{"bozuk raporlar", "\x1b[<0;5M\x1b[<0;0;5M\x1b[<0;5;0M\x1b[<;;M\x1b[<0;5;5;5M\x1b[0;5;5M", nil},
	{"dev sayı", "\x1b[<0;1;" + strings.Repeat("0", 26) + strings.Repeat("9", 500) + "M\r", []Event{{Kind: Select}}},
	{"F2, F5, Delete, Türkçe harf", "\x1bOQ\x1b[15~\x1b[3~şğ", nil},
	{"yarım diziden sonra yenisi", "\x1b[<0;5\x1b[A", []Event{{Kind: Up}}},
	{"yarım dizide Ctrl-C", "\x1b[M \x03", []Event{{Kind: Quit}}},
	{"Alt-q, Alt-Enter, Alt-boşluk, Ctrl-Z", "\x1bq\x1b\r\x1b \x1a", nil},
	{"Alt-x", "\x1bx\r", []Event{{Kind: Select}}},
}

func TestFeedAtEverySplit(t *testing.T) {
	for _, test := range samples {
		for cut := range len(test.data) {
			var p Parser
			got := append(p.Feed([]byte(test.data[:cut])), p.Feed([]byte(test.data[cut:]))...)
			if !slices.Equal(got, test.want) {
				t.Errorf("%s, %d. baytta bölününce: %v; beklenen %v", test.name, cut, got, test.want)
				break
			}
		}
	}
}

func TestLoneEscape(t *testing.T) {
	for data, want := range map[string]bool{
		"\x1b": true, "\x1b[A\x1b": true, "\x1b\x1b": true, "": false, "\x1b[": false, "\x1b[<0;": false, "\x1bx": false,
	} {
		var p Parser
		if p.Feed([]byte(data)); p.LoneEscape() != want {
			t.Errorf("%q sonrası LoneEscape = %t; beklenen %t", data, !want, want)
		}
	}
}

func FuzzFeed(f *testing.F) {
	for _, test := range samples {
		f.Add([]byte(test.data), uint8(2))
	}
	f.Fuzz(func(t *testing.T, data []byte, size uint8) {
		var whole, split Parser
		want := whole.Feed(data)
		var got []Event
		for chunk := range slices.Chunk(data, int(size)+1) {
			got = append(got, split.Feed(chunk)...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q parça parça: %v; bütün olarak: %v", data, got, want)
		}
		if len(whole.params) > maxParams || slices.ContainsFunc(want, func(e Event) bool { return e.X < 0 || e.Y < 0 }) {
			t.Errorf("%q: tampon taştı ya da eksi bir yer çıktı: %v", data, want)
		}
		if next := whole.Feed([]byte("\x1b[<0;2;3M")); !slices.Equal(next, []Event{{Click, 1, 2}}) {
			t.Errorf("%q ardından gelen sağlam tıklama %v diye okundu", data, next)
		}
	})
}
