package main

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// saved, içeriği geçici bir dosyaya yazar ve dosyanın yolunu döndürür.
func saved(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "Resmim ş.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestGalleryFitsTheScreen(t *testing.T) {
	for _, name := range []string{"kalp", "dunya", "DÜNYA", "kedi", "çay", "roket"} {
		picture, err := loadPicture(name)
		if err != nil {
			t.Fatalf("loadPicture(%q) hata verdi: %v", name, err)
		}
		for _, word := range []string{"şeker", "🥕🥕🥕🥕🥕", "a🥕b寿c"} {
			if lines := paint(picture, split(word), false); len(lines) > 22 || widest(lines) > 80 {
				t.Errorf("%s, %s ile boyanınca %d×%d oldu; ekrana sığmıyor", name, word, widest(lines), len(lines))
			}
		}
	}
}

func TestStencil(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"her karakter boyanır", " /\\\n/__\\", " ##\n####"},
		{"kenardaki boşluklar gider", "\n \n x  \n\nx\t\n  \n", " #\n\n#"},
		{"sekme", "\tx\nabc\tx", "        #\n###     #"},
		{"geniş harf iki hücredir", "🥕 寿\tx", "## ##   #"},
		{"çengel yer tutmaz", "s\u0327 ş", "# #"},
		{"başka boşluklar", "x\u00a0x\u3000x\u2800x", "# #  # #"},
		{"denetim karakteri yer tutmaz", "x\a\x1b x\x1a", "# #"},
		{"renk kodu yer tutmaz", "\x1b[31m#\x1b[0m #", "# #"},
		{"başka terminal komutları", "\x1b[?25l\x1b[38;5;9mx\x1b(B\x1b[m \x1b]8;;adres\x1b\\x\x1b]8;;\a", "# #"},
	}
	for _, test := range tests {
		if got, err := stencil(test.text); strings.Join(got, "\n") != test.want || err != nil {
			t.Errorf("%s: stencil(%q) = %q, %v; beklenen %q", test.name, test.text, got, err, test.want)
		}
	}
}

// Dosyaların hepsinde aynı iki satır var: "çş ğ" ve " x".
func TestEveryEncodingGivesTheSamePicture(t *testing.T) {
	files := map[string]string{
		"UTF-8":                   "çş ğ\n x\n",
		"UTF-8, BOM, CRLF":        "\uFEFFçş ğ\r\n x\r\n",
		"UTF-8, CR":               "çş ğ\r x",
		"UTF-16 LE":               "\xff\xfe\xe7\x00\x5f\x01 \x00\x1f\x01\r\x00\n\x00 \x00x\x00",
		"UTF-16 BE":               "\xfe\xff\x00\xe7\x01\x5f\x00 \x01\x1f\x00\n\x00 \x00x",
		"bir satırı Windows-1254": "çş ğ\n x\xa0\n",
		"Windows-1254":            "\xe7\xfe \xf0\r\n x\r\n",
	}
	for encoding, content := range files {
		if got := decode([]byte(content)); strings.TrimSpace(got) != "çş ğ\n x" {
			t.Errorf("%s: decode = %q; beklenen %q", encoding, got, "çş ğ\n x")
		}
		want := []string{"## #", " #"}
		if got, err := loadPicture(saved(t, content)); !slices.Equal(got, want) || err != nil {
			t.Errorf("%s: loadPicture = %q, %v; beklenen %q", encoding, got, err, want)
		}
	}
}

func TestLoadPictureNamesTheCause(t *testing.T) {
	tests := []struct{ path, want string }{
		{"zürafa", "böyle bir dosya yok"},
		{t.TempDir(), "klasör"},
		{"a\x00b", "açılamadı"},
		{saved(t, ""), "boş"},
		{saved(t, " \t\r\n\n"), "boş"},
		{saved(t, "\x1b[41m  \x1b[0m\n"), "boş"},
		{saved(t, "\x89PNG\r\n\x1a\n\x00\x00"), "metin dosyası değil"},
		{saved(t, strings.Repeat("x", 1<<20+1)), "en çok 1 MB"},
	}
	for _, test := range tests {
		if _, err := loadPicture(test.path); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("loadPicture(%q) hatası: %v; beklenen %q", test.path, err, test.want)
		}
	}
}

func TestPaint(t *testing.T) {
	picture := []string{"####  ##", "", " #   #  #"}
	tests := []struct {
		word     string
		terminal bool
		want     []string
	}{
		{"şeker", true, []string{"şeke  rş", "", " e   k  e"}},
		{"🥕🍉🍋🍇🍓", true, []string{"🥕🍉  🍋", "", "🍇  🍓  🥕"}},
		{"a🥕bcd", true, []string{"a 🥕  b", "", "c   d   a"}},
		{"a❤️bcd", false, []string{"a ❤️  b", "", "c   d   a"}},
		{"a❤️bcd", true, []string{"a ❤️\x1b[5G  b", "", "c   d   a"}},
	}
	for _, test := range tests {
		if got := paint(picture, split(test.word), test.terminal); !slices.Equal(got, test.want) {
			t.Errorf("paint(%q, %q, %t) = %q; beklenen %q", picture, test.word, test.terminal, got, test.want)
		}
	}
}

func TestWideLettersStayWithinEightyColumns(t *testing.T) {
	picture := []string{strings.Repeat("#", 80), strings.Repeat("#", 79), strings.Repeat(" ", 79) + "#"}
	for _, word := range []string{"🥕🥕🥕🥕🥕", "abcd🥕", "🥕abcd"} {
		for _, line := range paint(picture, split(word), false) {
			if width := widest([]string{line}); width != 79 && width != 80 {
				t.Errorf("%s: satır %d sütun tuttu; beklenen 79 ya da 80: %q", word, width, line)
			}
		}
	}
}

// Her sekme sekiz hücre açar; hücre başına bir string saklamak yüzlerce kat bellek isterdi.
func TestTabsTakeLittleMemory(t *testing.T) {
	const tabs = 100_000
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	picture, err := stencil(strings.Repeat("\t", tabs) + "x")
	lines := paint(picture, split("şeker"), false)
	runtime.ReadMemStats(&after)
	if err != nil || !slices.Equal(lines, []string{strings.Repeat(" ", 8*tabs) + "ş"}) {
		t.Errorf("sekmelerden sonra tek bir ş bekleniyordu (hata: %v)", err)
	}
	if used := (after.TotalAlloc - before.TotalAlloc) / tabs; used > 250 {
		t.Errorf("sekme başına toplam %d bayt ayrıldı; beklenen en çok 250", used)
	}
}

// Fuzz testlerini 8. bölüm anlatıyor: dosyadan ekrana yalnızca şablon, kelimeden de
// yalnızca yazılabilir harfler geçmeli.
func FuzzPaint(f *testing.F) {
	f.Add("x\t🥕\r\n\x1b[2J ş", "a❤️b寿c")
	f.Fuzz(func(t *testing.T, file, word string) {
		picture, fileErr := stencil(decode([]byte(file)))
		letters, wordErr := parseWord(word)
		if fileErr != nil || wordErr != nil {
			return
		}
		if painted := strings.Join(paint(picture, letters, false), ""); strings.ContainsFunc(painted, unicode.IsControl) {
			t.Errorf("%q dosyası %q ile boyanınca denetim karakteri çıktı: %q", file, word, painted)
		}
	})
}
