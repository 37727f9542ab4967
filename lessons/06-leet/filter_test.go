// Bu dosya bekleyebilir: süzgeci kodlamalarla, upuzun satırlarla ve bitmeyen girdiyle sınar.

package main

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"unicode"
	"unicode/utf8"
)

// same, hiçbir şeyi değiştirmeyen çevirmendir.
func same(r rune) string { return string(r) }

func filtered(t *testing.T, in io.Reader, style translator) string {
	t.Helper()
	var out strings.Builder
	if err := filter(in, &out, style); err != nil {
		t.Errorf("filter hata verdi: %v", err)
	}
	return out.String()
}

func TestFilter(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"boş girdi", "", ""},
		{"tek bayt", "a", "a"},
		{"yeter düz yazıdır", "yeter\n/mors\n  şu\tbu \n", "yeter\n/mors\n  şu\tbu \n"},
		{"satır sonları", "a\r\nb\rc\n\nd", "a\nb\nc\n\nd"},
		{"UTF-8 ve BOM", "\uFEFFşu 🥕\n", "şu 🥕\n"},
		{"UTF-16 LE", "\xFF\xFE\x5F\x01u\x00\r\x00\n\x00\x3E\xD8\x55\xDD", "şu\n🥕"},
		{"UTF-16 BE", "\xFE\xFF\x01\x5F\x00u\x00\n", "şu\n"},
		{"Windows-1254", "\xFEu\r\nODT\xDC\x92de \xFD\xF0\xDD\r\n", "şu\nODTÜ’de ığİ\n"},
		{"bozuk bayt yalnızca kendi satırını etkiler", "şu çay\nbozuk\xFE\rüç\n", "şu çay\nbozukş\nüç\n"},
		{"başka terminal komutları", "\x1b]0;başlık\aa\x1b(B\x1b[m\n", "a\n"},
		{"NFD", "s\u0327u I\u0307g\u0306", "şu İğ"},
		{"kontrol karakterleri", "\x1b[1;32ma\x1b[0m\x00\a\b\x7f\u009b\x1b\n", "a\n"},
	}
	for _, test := range tests {
		if got := filtered(t, strings.NewReader(test.text), same); got != test.want {
			t.Errorf("%s: filter(%q) = %q; beklenen %q", test.name, test.text, got, test.want)
		}
		if got := filtered(t, iotest.OneByteReader(strings.NewReader(test.text)), same); got != test.want {
			t.Errorf("%s, bayt bayt: filter(%q) = %q; beklenen %q", test.name, test.text, got, test.want)
		}
	}
}

// Zor karakterleri parçanın kesildiği yerin üstünden birer bayt kaydırarak geçiriyoruz.
func TestLongLineIsCutBetweenLetters(t *testing.T) {
	for size := pieceSize - 16; size <= pieceSize; size++ {
		start := strings.Repeat("a", size)
		got := filtered(t, strings.NewReader(start+"ş🥕s\u0327\r\nb"), same)
		if want := "ş🥕ş\nb"; got != start+want {
			t.Errorf("%d harften sonra %q geldi; beklenen %q", size, strings.TrimLeft(got, "a"), want)
		}
	}
}

func TestLinesLongerThanScannersLimit(t *testing.T) {
	const n = 70_000
	tests := []struct {
		name, text, want string
		style            translator
	}{
		{"Mors", strings.Repeat("e ", n), strings.Repeat(". / ", n-1) + ".", morse()},
		{"Windows-1254", strings.Repeat("\xF0", n), strings.Repeat("ğ", n), same},
		{"hiçbiri harf başı değil", strings.Repeat("\x80", n), strings.Repeat("€", n), same},
	}
	for _, test := range tests {
		if got := filtered(t, strings.NewReader(test.text), test.style); got != test.want {
			t.Errorf("%s: uzun satır bozuldu; %d bayt geldi, beklenen %d", test.name, len(got), len(test.want))
		}
	}
}

// Girdi açık kalırken de çeviri gelmeli. Gelmezse synctest, beklemek yerine testi düşürür.
func TestFilterDoesNotWaitForTheEnd(t *testing.T) {
	for _, text := range []string{"a\n", strings.Repeat("a", pieceSize)} {
		synctest.Test(t, func(t *testing.T) {
			in, typing := io.Pipe()
			screen, out := io.Pipe()
			go func() { _, _ = io.WriteString(typing, text) }()
			go func() { out.CloseWithError(filter(in, out, seeded(0)["/basit"])) }()
			if got, _ := bufio.NewReader(screen).ReadByte(); got != '4' {
				t.Errorf("çevirinin ilk karakteri %q; beklenen '4'", got)
			}
			_ = typing.Close()
			_, _ = io.ReadAll(screen)
		})
	}
}

func TestFilterErrors(t *testing.T) {
	err := filter(iotest.ErrReader(errors.New("tel koptu")), io.Discard, same)
	if err == nil || !strings.Contains(err.Error(), "okunamadı") {
		t.Errorf("okunamayan girdide hata %v; beklenen \"okunamadı\"", err)
	}
	for cause, wantError := range map[error]bool{closedPipe: false, errors.New("disk dolu"): true} {
		reader, writer := io.Pipe()
		reader.CloseWithError(cause)
		if err := filter(strings.NewReader("selam\n"), writer, same); (err != nil) != wantError {
			t.Errorf("çıktı %q deyince filter %v döndürdü; hata beklentisi: %t", cause, err, wantError)
		}
	}
}

// Fuzz testlerini 8. bölüm anlatıyor: ne gelirse gelsin çıktı temiz bir UTF-8 metni olmalı.
func FuzzFilter(f *testing.F) {
	f.Add("\xFF\xFE\x5F\x01\x1b\x00")
	f.Add("s\u0327u\x1b[2J\r\n\xFE")
	f.Fuzz(func(t *testing.T, text string) {
		got := strings.NewReplacer("\n", "", "\t", "").Replace(filtered(t, strings.NewReader(text), same))
		if !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) {
			t.Errorf("filter(%q) = %q; temiz bir metin bekleniyordu", text, got)
		}
	})
}
