// Bu dosya bekleyebilir: .rle ve .cells desenlerini okur, alanın ortasına yerleştirir.
// İşaretçileri 7., hataları sarmayı 11. bölüm anlatıyor.

package main

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const (
	minSize = 3
	maxSize = 8192
	margin  = 4 // alanın boyutunu biz seçiyorsak desenin her yanında kalacak en az boşluk
)

//go:embed desenler
var builtin embed.FS

// size, hücre cinsinden en ve boydur. Sıfır, "belirtilmemiş" demektir.
type size struct{ width, height int }

// pattern, okunmuş bir desendir. Satırları kısa, hatta boş kalmış olabilir.
type pattern struct {
	rows  [][]bool
	size  size
	torus size // kuralın sonundaki :T72,48 gibi bir ekin istediği alan
}

// loadPattern, adı verilen hazır deseni, öyle biri yoksa o dosyayı okur.
func loadPattern(name string) (pattern, error) {
	aliases := strings.NewReplacer("planör", "planor", "glider", "planor", "çakar", "cakar", "blinker", "cakar")
	if data, err := builtin.ReadFile("desenler/" + aliases.Replace(strings.ToLower(name)) + ".cells"); err == nil {
		return parsePattern(decode(data))
	}
	text, err := readText(name)
	if err != nil {
		return pattern{}, fmt.Errorf("%w (hazır desenler: %s)", err, builtinNames)
	}
	return parsePattern(text)
}

// place, deseni yeni bir alanın ortasına koyar. Alanın boyutunda ilk söz bayrakların,
// sonra dosyanındır; ikisi de susarsa usual kullanılır ve gerekirse büyütülür.
func (p pattern) place(flags, usual size) (Field, error) {
	width := cmp.Or(flags.width, p.torus.width, min(max(usual.width, p.size.width+2*margin), maxSize))
	height := cmp.Or(flags.height, p.torus.height, min(max(usual.height, p.size.height+2*margin), maxSize))
	need := size{max(p.size.width, minSize), max(p.size.height, minSize)}
	if need.width > width || need.height > height {
		return nil, fmt.Errorf("desen %d×%d yer istiyor, alan ise %d×%d", need.width, need.height, width, height)
	}
	f := newField(width, height)
	left, top := (width-p.size.width)/2, (height-p.size.height)/2
	for y, row := range p.rows[:min(len(p.rows), p.size.height)] {
		copy(f[top+y][left:], row)
	}
	return f, nil
}

var (
	errTooLarge = fmt.Errorf("desenin ve alanın eni de boyu da en çok %d olabilir", maxSize)

	// otherFormats, okumadığımız biçimleri ilk harflerinden tanır.
	otherFormats = map[string]string{
		"#Life 1.05": "Life 1.05", "#Life 1.06": "Life 1.06", "#MCell": "MCell (.mcl)",
		"[M2]": "Macrocell (.mc)", "\x1f": "gzip (.gz)", "PK\x03\x04": "zip",
	}

	// Yorum olmayan bir satırda bir nokta; yan yana iki hücre.
	dotted   = regexp.MustCompile(`(?m)^[^!#\n]*\.`)
	touching = regexp.MustCompile(`(?m)^[^!#\n]*[.O*]{2}`)

	// Eski dosyalar kuralı başlığa değil, "#r 23/3" gibi ayrı bir satıra yazar.
	headerStart = regexp.MustCompile(`^(x\W*=|#r[bs]?\P{Ll})`)
	header      = regexp.MustCompile(`^(?:x=(\d+),y=(\d+),?(?:rule=|$)|#r)(.*)`)
	// Kuralın ekinde 0, o yönde sonsuz demektir. :T0,0 eksiz kuralla aynıdır; tek yönü sonsuz bir alanı kuramayız.
	life = regexp.MustCompile(`(?i)^(?:|life|b3/?s(?:23|32)|s?(?:23|32)/?b?3)(?::t0(?:,0)?|:t([1-9]\d*)(?:,([1-9]\d*))?)?$`)
)

// parsePattern, bir deseni okur. RLE'de 3o üç canlı, 2b iki ölü hücredir; $ satırı, ! deseni bitirir.
// .cells bunun sayısız hâlidir: O canlı, nokta ya da boşluk ölü, her satır bir sıra.
func parsePattern(text string) (p pattern, err error) {
	start := strings.TrimSpace(text)
	for mark, format := range otherFormats {
		if strings.HasPrefix(start, mark) {
			return p, fmt.Errorf("biçimi %s; Golly'de açıp RLE olarak kaydet", format)
		}
	}
	// Başlıksız bir RLE de noktayla başlayabilir; onu $ işareti ele verir.
	body, _, _ := strings.Cut(start, "!")
	isCells := strings.IndexAny(start, "!.O*") == 0 && !strings.Contains(body, "$")
	if isCells && dotted.MatchString(text) && !touching.MatchString(text) {
		text = strings.ReplaceAll(text, " ", "") // ". O ." diye aralıklı yazılmış
	}
	var row []bool
	number, count := 0, 0
	for line := range strings.Lines(text) {
		number++
		switch trimmed := strings.TrimSpace(line); {
		case headerStart.MatchString(trimmed):
			if err := p.readHeader(trimmed); err != nil {
				return p, err
			}
			continue
		case strings.HasPrefix(trimmed, "#") && (!isCells || strings.Trim(trimmed, "#.O* ") != ""), isCells && strings.HasPrefix(trimmed, "!"):
			continue
		case isCells && strings.Contains(trimmed, ".") && strings.Contains(trimmed, " "):
			return p, fmt.Errorf("%d. satırda hem nokta hem boşluk var; ölü hücreleri yalnızca noktayla yaz", number)
		case isCells:
			line = strings.TrimRightFunc(line, unicode.IsSpace) + "\n"
		}
		for _, symbol := range line {
			switch {
			case !isCells && unicode.IsSpace(symbol): // RLE'de boşluklar sayılmaz
			case !isCells && '0' <= symbol && symbol <= '9':
				count = count*10 + int(symbol-'0')
			case strings.ContainsRune("b. oO*Axy", symbol):
				for range max(count, 1) {
					row = append(row, symbol != 'b' && symbol != '.' && symbol != ' ')
				}
				p.size, count = size{max(p.size.width, len(row)), max(p.size.height, len(p.rows)+1)}, 0
			case symbol == '!':
				p.rows = append(p.rows, row)
				return p, nil
			case !isCells && symbol == '$', symbol == '\n':
				p.rows = append(p.rows, row)
				p.rows, row, count = append(p.rows, make([][]bool, max(count, 1)-1)...), nil, 0
			default:
				return p, fmt.Errorf("%d. satırdaki %q tanınmadı; canlı hücre O harfi, ölü hücre noktadır", number, symbol)
			}
			if max(count, p.size.width, p.size.height, len(p.rows)/2) > maxSize {
				return p, errTooLarge
			}
		}
	}
	if !isCells {
		return p, errors.New("desen ! ile bitmiyor; dosya boş ya da yarım kalmış olabilir")
	}
	return p, nil
}

// readHeader, "x = 3, y = 3, rule = B3/S23:T72,48" ya da "#r 23/3" gibi bir satırı okur.
func (p *pattern) readHeader(line string) error {
	parts := header.FindStringSubmatch(strings.NewReplacer(" ", "", "\t", "", "\u00a0", "").Replace(line))
	if parts == nil {
		return fmt.Errorf("başlık \"x = 3, y = 3\" gibi olmalıydı: %.40q", line)
	}
	torus := life.FindStringSubmatch(parts[3])
	if torus == nil {
		return fmt.Errorf("kuralı %.40q; burada yalnızca B3/S23, o da :T72,48 gibi sonlu ve kenarları birleşik bir alanda oynanıyor", parts[3])
	}
	var n [4]int
	for i, digits := range []string{parts[1], parts[2], torus[1], cmp.Or(torus[2], torus[1])} {
		// Atoi hata verse de işimize yarar: boş yazı için 0, taşan sayı için en büyük int döner.
		if n[i], _ = strconv.Atoi(digits); n[i] > maxSize {
			return errTooLarge
		}
	}
	p.size, p.torus = size{max(p.size.width, n[0]), max(p.size.height, n[1])}, cmp.Or(size{n[2], n[3]}, p.torus)
	return nil
}
