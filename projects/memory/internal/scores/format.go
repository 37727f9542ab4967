package scores

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
)

// Entry, bitmiş bir oyunun kaydıdır.
type Entry struct {
	Score, Moves, Seconds int
	When                  time.Time
}

// compare, iyi olan kaydı öne koyar: yüksek puan, az hamle, kısa süre, erken tarih.
func compare(a, b Entry) int {
	return cmp.Or(
		cmp.Compare(b.Score, a.Score),
		cmp.Compare(a.Moves, b.Moves),
		cmp.Compare(a.Seconds, b.Seconds),
		cmp.Compare(a.When.Unix(), b.When.Unix()),
	)
}

// Biçimin 1. sürümü. Oyuncuların diskinde bu satırlar duruyor: yeni bir alan gerekirse
// bu kalıbı değiştirme, yanına v2'yi ekle.
var (
	version1   = regexp.MustCompile(`^v1 puan=(-?\d{1,9}) hamle=(\d{1,9}) saniye=(\d{1,9}) tarih=(\S+)$`)
	newVersion = regexp.MustCompile(`^v([2-9]|[1-9]\d+) `)
)

// format, kaydı dosyaya eklenecek metne çevirir. Baştaki satır sonu, önceki satır yarım
// kalmış olsa bile kaydı ondan ayırır. Tarih sondadır, çünkü kesik bir tarih okunamaz:
// yarım bir kayıt hiçbir zaman sağlam sanılmaz.
func format(e Entry) string {
	return fmt.Sprintf("\nv1 puan=%d hamle=%d saniye=%d tarih=%s\n",
		e.Score, e.Moves, e.Seconds, e.When.UTC().Format(time.RFC3339))
}

var number = regexp.MustCompile(`\d+`)

// cutShort, satırın, yazılırken yarıda kalmış bir kayıt olup olmadığını söyler. Sayıların
// yerine 0 koyunca böyle bir satırdan, bütün bir kaydın baş tarafı kalır.
func cutShort(line string) bool {
	shape := number.ReplaceAllString(strings.Replace(line, "=-", "=", 1), "0")
	return strings.HasPrefix("v0 puan=0 hamle=0 saniye=0 tarih=0-0-0T0:0:0", shape)
}

// contents, bir puan dosyasından anlayabildiklerimizdir.
type contents struct {
	entries []Entry
	badLine int  // anlaşılmayan ilk satırın numarası; yoksa 0
	newer   bool // daha yeni bir sürümün yazdığı satır var mı?
}

// parse, sağlam satırları okur; ötekileri atlar ama not eder. Yarım kayıt dosyayı
// bozmaz: yoksa bir kez dolan disk, dosyayı da eklerini de temelli kullanılmaz bırakırdı.
func parse(data []byte) contents {
	var c contents
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(decode(data))
	for i, line := range strings.Split(text, "\n") {
		line = strings.Join(strings.Fields(line), " ")
		if line == "" || line[0] == '#' {
			continue
		}
		if entry, ok := parseLine(line); ok {
			c.entries = append(c.entries, entry)
		} else if newVersion.MatchString(line) {
			c.newer = true
		} else if c.badLine == 0 && !cutShort(line) {
			c.badLine = i + 1
		}
	}
	return c
}

func parseLine(line string) (Entry, bool) {
	m := version1.FindStringSubmatch(line)
	if m == nil {
		return Entry{}, false
	}
	// Kalıp en çok dokuz rakama izin verdiği için Atoi hata veremez.
	score, _ := strconv.Atoi(m[1])
	moves, _ := strconv.Atoi(m[2])
	seconds, _ := strconv.Atoi(m[3])
	when, err := time.Parse(time.RFC3339, m[4])
	return Entry{score, moves, seconds, when}, err == nil
}

// byteOrder, dosya UTF-16 ise bayt sırasını, değilse nil döndürür. Not Defteri de
// PowerShell de bir dosyayı UTF-16 olarak yeniden kaydedebilir. Öteki kodlamaları
// ayırmamız gerekmez: kayıtlar ASCII'dir.
func byteOrder(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return binary.BigEndian
	}
	return nil
}

func decode(data []byte) string {
	order := byteOrder(data)
	if order == nil {
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	text := string(utf16.Decode(units))
	if len(data)%2 == 1 {
		text += "\n\uFFFD" // yarım kalmış bir harf: dosya bozuk sayılsın
	}
	return text
}

// encodeLike, metni existing dosyasının kodlamasıyla baytlara çevirir.
func encodeLike(existing []byte, text string) []byte {
	order := byteOrder(existing)
	if order == nil {
		return []byte(text)
	}
	units := utf16.Encode([]rune(text))
	data := make([]byte, 2*len(units))
	for i, unit := range units {
		order.PutUint16(data[2*i:], unit)
	}
	return data
}
