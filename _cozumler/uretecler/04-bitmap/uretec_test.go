// 4. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
	stdslices "slices"

	stdnorm "golang.org/x/text/unicode/norm"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	letters := []string{"a", "k", "Z", "7", " ", "ş", "ı", "İ", "ğ", "🥕", "🐙", "🇹🇷", "🇪🇸", "👍🏽", "👋🏿", "s\u0327", "c\u0327"}
	for range 200 {
		text := defterText(rng, rng.IntN(9), letters)
		// Çengel harfiyle birleşmiş de olabilir; ekranda ikisi aynı görünür.
		try(stdfmt.Sprintf("backwards(%q)", text), func() string { return stdfmt.Sprintf("%q", stdnorm.NFC.String(backwards(text))) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	letters := []string{"a", "k", "Z", " ", " ", "-", "%", "ş", "ı", "İ", "ğ", "🥕", "🐙", "👍🏽"}
	for range 200 {
		lines := make([]string, rng.IntN(5))
		for i := range lines {
			lines[i] = defterText(rng, rng.IntN(7), letters)
		}
		try(stdfmt.Sprintf("frame(%q)", lines), func() string { return defterLines(frame, lines) })
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	// Şablon seyrek olsaydı dört yanı boyalı hücre pek çıkmazdı.
	ink := []string{"#", "#", "#", "#", "#", " "}
	for range 300 {
		picture, width := make([]string, rng.IntN(7)), 1+rng.IntN(7)
		for y := range picture {
			length := width
			if rng.IntN(3) == 0 {
				length = rng.IntN(width + 2)
			}
			picture[y] = defterText(rng, length, ink)
		}
		try(stdfmt.Sprintf("outline(%q)", picture), func() string { return defterLines(outline, picture) })
	}
}

// defterText, letters içinden seçilmiş n harftir.
func defterText(rng *stdrand.Rand, n int, letters []string) (text string) {
	for range n {
		text += letters[rng.IntN(len(letters))]
	}
	return text
}

// defterLines, yanıtın döndürdüğü satırları yazar; verilen dilim değiştiyse onu da söyler.
func defterLines(answer func([]string) []string, lines []string) string {
	given := stdslices.Clone(lines)
	result := stdfmt.Sprintf("%q", answer(given))
	if !stdslices.Equal(given, lines) {
		result += "; verilen dilim değişti"
	}
	return result
}
