// 6. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stderrors "errors"
	stdfmt "fmt"
	stdio "io"
	stdrand "math/rand/v2"
	stdstrings "strings"
	stdiotest "testing/iotest"
)

// Şapkalı harfler yok: â'nın a sayılıp sayılmayacağını metin söylemiyor.
const (
	defterSmall = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"
	defterBig   = "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		text := defterText(rng, 1+rng.IntN(8), defterSmall+defterBig+"aeıioöuüAEIİOÖUÜ  07,!\n🥕")
		try(stdfmt.Sprintf("translate(%q, birdTalk)", text), func() string { return stdfmt.Sprintf("%q", translate(text, birdTalk)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	const signs = defterSmall + defterBig + "ıiIİıiIİ      07-_,!🥕\n\n\n\n\n\n"
	for range 200 {
		text := defterText(rng, 1+rng.IntN(12), signs)
		try(stdfmt.Sprintf("translate(%q, zigzag())", text), func() string { return stdfmt.Sprintf("%q", translate(text, zigzag())) })
	}
	for range 50 {
		var parts [4]string
		for i := range parts {
			parts[i] = defterText(rng, 1+rng.IntN(3), signs)
		}
		try(stdfmt.Sprintf("iki zigzag() çevirmeni %q parçalarını nöbetleşe çeviriyor", parts), func() string {
			styles := []translator{zigzag(), zigzag()}
			var results []string
			for i, part := range parts {
				results = append(results, translate(part, styles[i%2]))
			}
			return stdfmt.Sprintf("%q", results)
		})
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 300 {
		var codes []string
		// "_", sözcük arasının yerini tutar.
		for _, r := range defterText(rng, rng.IntN(7), defterSmall+`0123456789.,?!:;()"'-/=+@______`) {
			if r == '_' {
				codes = append(codes, "/")
			} else {
				codes = append(codes, morseCodes[r])
			}
		}
		unknown := ""
		if len(codes) > 0 && rng.IntN(5) == 0 {
			unknown = defterText(rng, 7+rng.IntN(2), ".-") // tablodaki en uzun kod altı işarettir
			codes[rng.IntN(len(codes))] = unknown
		}
		gaps := []string{" ", " ", " ", " ", "   ", "\n", "\r\n", " \n\n"}
		text := ""
		for _, code := range codes {
			text += gaps[rng.IntN(len(gaps))] + code
		}
		if rng.IntN(4) > 0 {
			text = stdstrings.TrimSpace(text)
		}
		if rng.IntN(4) == 0 {
			text += gaps[rng.IntN(len(gaps))]
		}

		var in stdio.Reader = stdstrings.NewReader(text)
		how := ""
		switch kind := rng.IntN(6); {
		case kind == 0:
			in, how = stdiotest.OneByteReader(in), "bayt bayt gelen "
		case kind == 1:
			in, how = stdiotest.DataErrReader(in), "son parçası io.EOF ile birlikte gelen "
		case kind == 2 && unknown == "":
			in, how = stdio.MultiReader(in, stdiotest.ErrReader(stderrors.New("tel koptu"))), "sonunda okuma hatası veren "
		}
		try(stdfmt.Sprintf("unmorse(%s%q)", how, text), func() string {
			plain, err := unmorse(in)
			switch {
			case err == nil:
				return stdfmt.Sprintf("%q, nil", plain)
			case unknown != "" && stdstrings.Contains(err.Error(), unknown):
				return "iletisinde " + unknown + " geçen bir hata"
			}
			return "hata"
		})
	}
}

// defterText, signs içinden seçilmiş n karakterdir.
func defterText(rng *stdrand.Rand, n int, signs string) (text string) {
	options := []rune(signs)
	for range n {
		text += string(options[rng.IntN(len(options))])
	}
	return text
}
