package main

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const glider = ".O. ..O OOO"

func TestParsePattern(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"boş satır atlanır", "x = 1, y = 3\no2$o!", ".O. ... .O."},
		{"yorumlar ve kural", "#N Planör\n#C x = 9!\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider},
		{"eski kural yazımı", "x = 3, y = 3, rule = 23/3\nbo$2bo$3o!", glider},
		{"küçük harfli kural", "x=3,y=3,rule=b3/s23\nbo$2bo$3o!", glider},
		{"satıra bölünmüş sayı", "x = 12, y = 3\n$1\n1\nbo!", "............ ...........O ............"},
		{"! işaretinden sonrası", "x = 3, y = 3\nbo$2bo$3o!not: 5o\nbu da not", glider},
		{"başlıksız", "bo$2bo$3o3$!", glider},
		{"başlığından büyük", "x = 0, y = 0\nbo$2bo$3o!", glider},
		{"başlığından küçük", "x = 4, y = 4\no!", "O... .... .... ...."},
		{"kısa satırlı .cells", "!Name: Planör\n!\n.O\n..O\nOOO", glider},
		{"iki yönü de sonsuz alan", "x = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!", glider},
		{"ayrı satırda kural", "#r 23/3\nx = 3, y = 3\nbo$2bo$3o!", glider},
		{"kurala benzeyen yorumlar", "#rastgele değil\n#R -1 -1\nx = 3, y = 3\nbo$2bo$3o!", glider},
		{"aralıklı RLE", "x\u00a0=\t3, y = 3\n b o $ 2b o $\t3o\u00a0!", glider},
		{"noktayla başlayan başlıksız RLE", ".A.$.A.$\n.A.!", ".O. .O. .O."},
		{"boşluklarla çizilmiş .cells", " O\n  O\nOOO\n", glider},
		{"aralıklı .cells", ". O .\n. . O\nO O O\n", glider},
		{"# yorumlu .cells", "! ad\n# not\n.O\n..O\nOOO\n", glider},
		{"içeriden başlayan .cells", " ! not\n .O\n ..O\n OOO\n", "..O. ...O .OOO"},
		{"yorumunda $ olan .cells", ".O\n..O\nOOO\n! bo$2bo$3o!", glider},
		{"boş satırlı .cells", "*.. \n\n..*\n\n\n", "O.. ... ..O"},
	}
	for _, test := range tests {
		p, err := parsePattern(test.text)
		if err != nil {
			t.Errorf("%s: parsePattern(%q) hata verdi: %v", test.name, test.text, err)
			continue
		}
		f, err := p.place(size{max(p.size.width, 3), max(p.size.height, 3)}, size{})
		if got := drawing(f); err != nil || got != test.want {
			t.Errorf("%s: %q deseni %q oldu (hata: %v); beklenen %q", test.name, test.text, got, err, test.want)
		}
	}
}

func TestParsePatternRefuses(t *testing.T) {
	tests := []struct{ text, want string }{
		{"x = 2000000000, y = 2000000000\no!", "8192"},
		{"x = 3, y = 8193\no!", "8192"},
		{"99999999999o!", "8192"},
		{"8192bo!", "8192"},
		{"8192$o!", "8192"},
		{strings.Repeat("8000$", 1000) + "!", "8192"},
		{"x = 3, y = 3, rule = B3/S23:T9000,10\no!", "8192"},
		{"x = 3, y = 3, rule = B36/S23\no!", "B36/S23"},
		{"x = 3, y = 3, rule = 3/23\no!", "3/23"},
		{"x = 3, y = 3, rule = B3/S23:P9,9\no!", "B3/S23:P9,9"},
		{"x = 3, y = 3, rule = B3/S23:T0,68\no!", `"B3/S23:T0,68"`},
		{"x = 3, y = 3, rule = B3/S23:T68,0\no!", `"B3/S23:T68,0"`},
		{"x = 3, y = 3, rule = B3/S23:T30+7,20\no!", `"B3/S23:T30+7,20"`},
		{"x = 3, y = 3, rule = B3/S23:K40*,20\no!", `"B3/S23:K40*,20"`},
		{"#r 23/36\nx = 3, y = 3\n3o$o$2o!", `"23/36"`},
		{"x = 3, y = 3\n#rb36/s23\n3o$o$2o!", `"b36/s23"`},
		{".0\n..0\n000\n", "1. satırdaki '0'"},
		{"\tO\n\t\tO\nOOO\n", `1. satırdaki '\t'`},
		{".O\n. O\nOOO\n", "2. satırda hem nokta hem boşluk"},
		{"..\n##\n##\n", "2. satırdaki '#'"},
		{"! not\n.A.$.A.$\n.A.!", "2. satırdaki '$'"},
		{"#Life 1.05\n#P 0 0\n***\n", "biçimi Life 1.05; Golly'de açıp RLE olarak kaydet"},
		{"#Life 1.06\n0 0\n1 0\n", "Life 1.06"},
		{"[M2] (golly 2.0)\n.*$..*$***$\n", "Macrocell"},
		{"#MCell 4.20\n#L 3A\n", "MCell"},
		{decode([]byte("\x1f\x8b\x08\x00")), "gzip"},
		{"PK\x03\x04", "zip"},
		{"x = üç\no!", "başlık"},
		{"x = 3, y = 3\nbo$2bo$", "yarım"},
		{" \n", "boş"},
		{"! yorum\n.O\n.ş", "3. satırdaki 'ş'"},
	}
	for _, test := range tests {
		if _, err := parsePattern(test.text); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("parsePattern(%.40q) hatası: %v; içinde %q bekleniyordu", test.text, err, test.want)
		}
	}
}

// Tek satırlık dev bir dosya, kendi boyunun birkaç katından fazla bellek istememeli.
func TestLongLineTakesLittleMemory(t *testing.T) {
	for _, start := range []string{"#C ", "x = ", "", "."} {
		text := start + strings.Repeat("o ", 500_000)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := parsePattern(text)
		runtime.ReadMemStats(&after)
		if used := int(after.TotalAlloc - before.TotalAlloc); err == nil || used > 4*len(text) {
			t.Errorf("%.10q… %d bayt harcadı (hata: %v); beklenen en çok %d bayt ve bir hata", text, used, err, 4*len(text))
		}
	}
}

func TestPlace(t *testing.T) {
	tests := []struct {
		name, header string
		flags, want  size // want sıfırsa desen reddedilmeli
	}{
		{"küçük desen", "x=3,y=3", size{}, size{64, 22}},
		{"büyük desene pay kalır", "x=100,y=20", size{}, size{108, 28}},
		{"pay sınırı aşmaz", "x=8192,y=1", size{}, size{8192, 22}},
		{"kuralın eki", "x=3,y=3,rule=B3/S23:T72,48", size{}, size{72, 48}},
		{"kare alan eki", "x=3,y=3,rule=B3/S23:T30", size{}, size{30, 30}},
		{"ayrı satırdaki kuralın eki", "#r 23/3:T9,7\nx=3,y=3", size{}, size{9, 7}},
		{"bayrak eki yener", "x=3,y=3,rule=B3/S23:T72,48", size{10, 0}, size{10, 48}},
		{"tam sığar", "x=10,y=5", size{10, 5}, size{10, 5}},
		{"eni sığmaz", "x=10,y=5", size{9, 5}, size{}},
		{"boyu sığmaz", "x=10,y=5", size{10, 4}, size{}},
		{"ek çok küçük", "x=1,y=1,rule=B3/S23:T2,9", size{}, size{}},
	}
	for _, test := range tests {
		p, err := parsePattern(test.header + "\no!")
		if err != nil {
			t.Fatalf("%s: %v", test.name, err)
		}
		var got size
		if f, err := p.place(test.flags, size{64, 22}); err == nil {
			got.width, got.height = f.Size()
		}
		if got != test.want {
			t.Errorf("%s: alan %v oldu; beklenen %v", test.name, got, test.want)
		}
	}
}

// load, deseni side × side bir alana yükler.
func load(t *testing.T, name string, side int) Field {
	t.Helper()
	p, loadErr := loadPattern(name)
	f, placeErr := p.place(size{side, side}, size{})
	if err := cmp.Or(loadErr, placeErr); err != nil {
		t.Fatalf("%s yüklenemedi: %v", name, err)
	}
	return f
}

// Beklenen nüfuslar, aynı boyutta bir alanda Golly'nin bulduklarıdır.
func TestClassics(t *testing.T) {
	tests := []struct {
		name                    string
		side, generations, want int
	}{
		{"diehard", 64, 129, 2},
		{"diehard", 64, 130, 0},
		{"r-pentomino", 1024, 1103, 116},
		{"gosper", 200, 300, 86},
		{"Planör", 20, 100, 5},
		{"glider", 20, 100, 5},
		{"ÇAKAR", 20, 101, 3},
		{"Blinker", 20, 101, 3},
		{"pulsar", 20, 101, 72},
		{"gemi", 20, 101, 12},
		{"palamut", 200, 100, 76},
	}
	for _, test := range tests {
		if fieldChanged && test.side > 200 {
			continue // Next bu alanda testleri çok bekletir
		}
		if got := load(t, test.name, test.side).After(test.generations).Population(); got != test.want {
			t.Errorf("%s, %d. nesilde %d hücre; beklenen %d", test.name, test.generations, got, test.want)
		}
	}
}

func TestFileEncodings(t *testing.T) {
	files := map[string]string{
		"BOM ve CRLF":  "\uFEFF#C ş\r\nx = 3, y = 3\r\nbo$2bo$\r\n3o!\r\n",
		"Windows-1254": "! \xfe\r.O\r..O\rOOO\r",
		"UTF-16":       "\xff\xfe.\x00O\x00\n\x00.\x00.\x00O\x00\n\x00O\x00O\x00O\x00",
	}
	for name, content := range files {
		path := filepath.Join(t.TempDir(), "desenim.txt")
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := drawing(load(t, path, 3)); got != glider {
			t.Errorf("%s: desen %q okundu; beklenen %q", name, got, glider)
		}
	}
}

func TestLoadPatternExplains(t *testing.T) {
	for name, want := range map[string]string{"planorr": "dosya yok (hazır desenler: planor,", t.TempDir(): "klasör"} {
		if _, err := loadPattern(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("loadPattern(%q) hatası: %v; içinde %q bekleniyordu", name, err, want)
		}
	}
}

// Fuzz testlerini 8. bölüm anlatıyor: okunabilen her desen, kendi boyunda bir alana sığmalı.
func FuzzParsePattern(f *testing.F) {
	f.Add("#C not\nx = 3, y = 3, rule = B3/S23:T9,9\nbo$2bo$3o!")
	f.Add("#r 23/3:T5\n.A.$.A.!")
	f.Add("! not\n.O\n\nOOO\n")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := parsePattern(decode([]byte(text)))
		if err != nil || p.size.width*p.size.height > 10_000 {
			return
		}
		if _, err := p.place(size{p.size.width + minSize, p.size.height + minSize}, size{}); err != nil {
			t.Errorf("%q okundu ama yerleşmedi: %v", text, err)
		}
	})
}
