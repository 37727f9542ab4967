// Bu dosya bekleyebilir: Next ile aynı hesabı, 64 hücreyi tek bir sayının bitlerine
// sığdırarak yapar. Fikri bölümün "Bitmiş oyun" başlığı anlatıyor.

package main

import (
	_ "embed"
	"hash/crc32"
	"regexp"
)

//go:embed field.go
var fieldSource string

// fieldChanged, field.go'nun parmak izinin değişip değişmediğini söyler; boşluklar ve yorumlar sayılmaz.
// Next'i örnek alanlarda denemek yetmezdi: milyonda bir olan bir mutasyon gözden kaçardı.
var fieldChanged = fingerprint(fieldSource) != 0xe56141f6

func fingerprint(source string) uint32 {
	code := regexp.MustCompile(`//.*|\s`).ReplaceAllString(source, "")
	return crc32.ChecksumIEEE([]byte(code))
}

// After, n nesil sonraki alanı döndürür. Hızlı motor yalnızca Conway'in kuralını bilir;
// field.go'ya dokunduysan söz senin Next'indedir.
func (f Field) After(n int) Field {
	if !fieldChanged {
		return f.fastAfter(n)
	}
	for range n {
		f = f.Next()
	}
	return f
}

// fastAfter, Conway'in kuralını n kez uygular; f olduğu gibi kalır.
func (f Field) fastAfter(n int) Field {
	width, height := f.Size()
	words := (width + 63) / 64
	cells := make([]uint64, words*height) // x. hücre, satırının x/64. sözcüğünde x%64. bittir
	for y := range height {
		for x := range width {
			cells[y*words+x/64] |= uint64(f.bit(x, y)) << (x % 64)
		}
	}

	// Toplamlar iki satır fazladır: kenarlar birleşsin diye son satır en üstte, ilk satır en altta yinelenir.
	ones, twos := make([]uint64, words*(height+2)), make([]uint64, words*(height+2))
	for range n {
		for y := range height + 2 {
			start := (y - 1 + height) % height * words
			addAcross(cells[start:start+words], ones[y*words:], twos[y*words:], width)
		}
		applyRule(cells, ones, twos, words)
	}

	result := newField(width, height)
	for y, row := range result {
		for x := range row {
			row[x] = cells[y*words+x/64]>>(x%64)&1 == 1
		}
	}
	return result
}

// add, üç biti toplar; bunu 64 sütunda birden yapar. Toplam = one + 2·two.
func add(a, b, c uint64) (one, two uint64) {
	return a ^ b ^ c, a&b | c&(a^b)
}

// addAcross, satırdaki her hücreyi solu ve sağıyla toplar.
func addAcross(row, ones, twos []uint64, width int) {
	last, edge := len(row)-1, (width-1)%64 // son hücrenin sözcüğü ve biti
	left := row[last] >> edge              // ilk hücrenin solunda son hücre var
	for i, word := range row[:last] {
		ones[i], twos[i] = add(word<<1|left, word, word>>1|row[i+1]<<63)
		left = word >> 63
	}
	one, two := add(row[last]<<1|left, row[last], row[last]>>1|row[0]<<edge)
	used := ^uint64(0) >> (63 - edge) // alanın dışında kalan bitlerde kimse doğmasın
	ones[last], twos[last] = one&used, two&used
}

// applyRule, alt alta üç satırın toplamından her hücrenin 3×3'lük karesindeki canlıları
// bulur. Hücrenin kendisi de sayıldığı için kural şu olur: 3 ise yaşa, 4 ise olduğun gibi kal.
func applyRule(cells, ones, twos []uint64, words int) {
	for i, word := range cells {
		one, carry := add(ones[i], ones[i+words], ones[i+2*words])
		two, four := add(twos[i], twos[i+words], twos[i+2*words])
		two, four = two^carry, four^(two&carry) // 8 ve 9 taşar, 0 ve 1 olur: onlar da ölür
		cells[i] = one&two&^four | word&four&^(one|two)
	}
}
