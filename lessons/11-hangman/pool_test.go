package main

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// classPool, bir öğretmenin yazabileceği küçük bir havuzdur.
const classPool = `{"countries": [
  {"name": "Türkiye", "cities": ["Ağrı", "İçel", "Uşak"]},
  {"name": "Fransa", "cities": ["Le Mans", "Aix-en-Provence"]}
]}
`

var classCountries = []country{
	{"Fransa", []string{"Le Mans", "Aix-en-Provence"}},
	{"Türkiye", []string{"Ağrı", "İçel", "Uşak"}},
}

func mustParse(t *testing.T, text string) pool {
	t.Helper()
	p, err := parsePool(text)
	if err != nil {
		t.Fatalf("parsePool: %v", err)
	}
	return p
}

// tempFile, metni geçici bir dosyaya yazar ve dosyanın yolunu döndürür.
func tempFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "havuz.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBuiltInPool(t *testing.T) {
	// Plaka sırasıyla.
	provinces := strings.Fields(`
		Adana Adıyaman Afyonkarahisar Ağrı Amasya Ankara Antalya Artvin Aydın Balıkesir
		Bilecik Bingöl Bitlis Bolu Burdur Bursa Çanakkale Çankırı Çorum Denizli
		Diyarbakır Edirne Elazığ Erzincan Erzurum Eskişehir Gaziantep Giresun Gümüşhane Hakkâri
		Hatay Isparta Mersin İstanbul İzmir Kars Kastamonu Kayseri Kırklareli Kırşehir
		Kocaeli Konya Kütahya Malatya Manisa Kahramanmaraş Mardin Muğla Muş Nevşehir
		Niğde Ordu Rize Sakarya Samsun Siirt Sinop Sivas Tekirdağ Tokat
		Trabzon Tunceli Şanlıurfa Uşak Van Yozgat Zonguldak Aksaray Bayburt Karaman
		Kırıkkale Batman Şırnak Bartın Ardahan Iğdır Yalova Karabük Kilis Osmaniye
		Düzce`)
	p, err := load(t.Context(), "")
	i := slices.IndexFunc(p.Countries, func(c country) bool { return c.Name == "Türkiye" })
	if err != nil || i < 0 || len(p.Countries) < 11 {
		t.Fatalf("gömülü havuz: %d ülke, hata %v; beklenen Türkiye ve en az on ülke daha", len(p.Countries), err)
	}
	got := p.Countries[i].Cities
	slices.Sort(got)
	slices.Sort(provinces)
	if len(got) != 81 || !slices.Equal(got, provinces) {
		t.Errorf("iller = %q; beklenen %q", got, provinces)
	}
}

func TestCountriesAreSortedTheTurkishWay(t *testing.T) {
	var entries, got []string
	for _, name := range []string{"Zambiya", "İran", "Çad", "Ürdün", "Irak", "Danimarka", "Umman", "Cezayir", "İngiltere"} {
		entries = append(entries, `{"name": "`+name+`", "cities": ["a"]}`)
	}
	for _, c := range mustParse(t, `{"countries": [`+strings.Join(entries, ",")+`]}`).Countries {
		got = append(got, c.Name)
	}
	if want := "Cezayir Çad Danimarka Irak İngiltere İran Umman Ürdün Zambiya"; strings.Join(got, " ") != want {
		t.Errorf("sıra = %v; beklenen %s", got, want)
	}
}

func TestEveryEncodingGivesTheSamePool(t *testing.T) {
	windows := strings.ReplaceAll(classPool, "\n", "\r\n")
	utf16, _ := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(windows)
	notepad, _ := charmap.Windows1254.NewEncoder().String(windows)
	files := map[string]string{
		"UTF-8": classPool, "NFD ve BOM": "\uFEFF" + norm.NFD.String(classPool), "UTF-16": utf16, "Windows-1254": notepad,
		"tek satırı Windows-1254":           strings.Replace(classPool, "Le Mans", "Le\xa0Mans", 1),
		"fazla boşluk ve görünmez karakter": strings.NewReplacer("Le Mans", ` Le\t\u00a0Ma\u001bns\u202e `, "Fransa", `Fran\u0007sa\n`).Replace(classPool),
	}
	for name, text := range files {
		p, err := load(t.Context(), tempFile(t, text))
		if err != nil || !reflect.DeepEqual(p.Countries, classCountries) {
			t.Errorf("%s: load = %q, %v; beklenen %q", name, p.Countries, err, classCountries)
		}
	}
}

func TestBadPools(t *testing.T) {
	change := func(from, to string) string { return strings.Replace(classPool, from, to, 1) }
	tests := []struct{ name, text, want string }{
		{"fazla virgül", change("\"]}\n]", "\"]},\n]"), "4. satır"},
		{"eksik virgül, CR ile biten satırlar", strings.ReplaceAll(change("]},", "]}"), "\n", "\r"), "3. satır"},
		{"kapanmamış tırnak", change(`Uşak"`, "Uşak"), "2. satır"},
		{"yarım dosya", classPool[:40], "2. satır"},
		{"boş dosya", "", "1. satır"},
		{"düz liste", "Ankara\nİzmir\n", "şu biçimde olmalı: " + shape},
		{"virgüllü liste", `"Ankara", "İzmir"`, shape},
		{"yazı yerine sayı", change(`"Le Mans"`, "72"), "3. satır: değerin türü"},
		{"liste yerine yazı", change(`["Ağrı", "İçel", "Uşak"]`, "\"Ağrı\"\n"), "2. satır: değerin türü"},
		{"nesne yerine liste", `["Van"]`, "1. satır: değerin türü"},
		{"ülkesiz", `{"ulkeler": []}`, "hiç ülke yok; beklenen biçim " + shape},
		{"adsız ülke", change("Fransa", " "), `2. ülke: "name"`},
		{"upuzun ülke", change("Fransa", strings.Repeat("ü", maxName+1)), `2. ülke: "name"`},
		{"şehirsiz ülke", change("cities", "sehirler"), `1. ülke: Türkiye için "cities"`},
		{"boş şehir", change(`"İçel"`, "null"), "1. ülke: 2. şehir"},
		{"harfsiz şehir", change("Uşak", "64-Омск"), "1. ülke: 3. şehir"},
		{"upuzun şehir", change("Uşak", strings.Repeat("ş", maxName+1)), "36 karakteri"},
		{"koca dosya", classPool + strings.Repeat(" ", 1<<20), "en çok 1 MB"},
	}
	for _, test := range tests {
		if _, err := load(t.Context(), tempFile(t, test.text)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: load hatası %v; içinde %q bekleniyordu", test.name, err, test.want)
		}
	}
}

func TestUnreadableFiles(t *testing.T) {
	tests := map[string]string{
		"yok.json": `"yok.json": böyle bir dosya yok`, t.TempDir(): "klasör",
		"sinif:8080": "başına http://", "127.0.0.1:8080/a.json": "başına http://", "okul.example/a.json": "başına http://",
	}
	for path, want := range tests {
		if _, err := load(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("load(%q) hatası %v; içinde %q bekleniyordu", path, err, want)
		}
	}
}

// Kabul edilen her havuz oynanabilir; ne oyun ne de hata iletisi terminale komut sızdırır.
func FuzzParsePool(f *testing.F) {
	for _, text := range []string{classPool, "", "null", "\xff\xfe{", `{"countries":[{"name":"\u001b[2J","cities":["a\u009b"]}]}`} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var screen string
		if p, err := parsePool(decode(data)); err != nil {
			screen = err.Error()
		} else if screen = session(p.Countries, "1\n"+oneALine(alphabet)); !strings.Contains(screen, "Bir şehir daha?") {
			t.Errorf("%q: bütün alfabe denendi ama el bitmedi:\n%s", data, screen)
		}
		if strings.ContainsFunc(screen, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("%q: ekrana denetim karakteri çıktı: %q", data, screen)
		}
	})
}

// oneALine, her harfi ayrı bir satıra yazar.
func oneALine(letters string) string { return strings.Join(strings.Split(letters, ""), "\n") }

func TestLongestNamesAreAccepted(t *testing.T) {
	name := strings.Repeat("ş", maxName)
	if _, err := parsePool(`{"countries": [{"name": "` + name + `", "cities": ["` + name + `"]}]}`); err != nil {
		t.Errorf("%d harflik adlar reddedildi: %v", maxName, err)
	}
}
