// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de tam puan almalı.

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func title(name string) string {
	return regexp.MustCompile(`[^ -]+`).ReplaceAllStringFunc(name, func(word string) string {
		runes := []rune(word)
		return upper(string(runes[:1])) + strings.ToLowerSpecial(unicode.TurkishCase, string(runes[1:]))
	})
}

// restore, hatayla birlikte yarım kalan eli de döndürür.
func restore(saved string) (*round, error) {
	var file struct {
		Sehir     *string
		Tahminler []string
	}
	r := &round{hits: []string{}, misses: []string{}}
	if err := json.NewDecoder(strings.NewReader(saved)).Decode(&file); err != nil {
		return r, fmt.Errorf("%w (bozuk dosya)", err)
	}
	if file.Sehir == nil || *file.Sehir == "" {
		return r, fmt.Errorf("1. tahmin için bile şehir gerek: %w", errNoLetter)
	}
	r.city = *file.Sehir
	for n := 1; n <= len(file.Tahminler) && !r.lost() && !r.won(); n++ {
		if err := r.guess(file.Tahminler[n-1]); err != nil {
			return r, fmt.Errorf("%w (%q, %d. tahmindi)", err, file.Tahminler[n-1], n)
		}
	}
	return r, nil
}

// referee, her harfin yerlerini baştan hazırlar ve JSON'u kendi yazar.
func referee(city string) http.Handler {
	places, length := map[string][]string{}, 0
	for _, r := range city {
		letter := spell(string(r))
		places[letter] = append(places[letter], strconv.Itoa(length))
		length++
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		if letter := spell(request.FormValue("harf")); len([]rune(letter)) == 1 {
			fmt.Fprintf(w, `{ "yerler": [ %s ], "uzunluk": %d }`, strings.Join(places[letter], " , "), length)
		} else {
			w.WriteHeader(http.StatusBadRequest)
		}
	})
	return mux
}
