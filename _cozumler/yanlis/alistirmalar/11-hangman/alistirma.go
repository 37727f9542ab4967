package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: küçültürken Türkçenin kuralını unutuyor.
func title(name string) string {
	text := ""
	for _, r := range strings.ToLower(name) {
		if text == "" || strings.HasSuffix(text, " ") || strings.HasSuffix(text, "-") {
			text += upper(string(r))
		} else {
			text += string(r)
		}
	}
	return text
}

// Yanlış: %v hatanın yalnızca metnini taşır, kendisini sarmaz.
func restore(saved string) (*round, error) {
	var record struct {
		City    string   `json:"sehir"`
		Guesses []string `json:"tahminler"`
	}
	if err := json.Unmarshal([]byte(saved), &record); err != nil {
		return nil, fmt.Errorf("kayıt okunamadı: %v", err)
	}
	if record.City == "" {
		return nil, errors.New("kayıtta şehir yok")
	}
	r := &round{city: record.City}
	for i, answer := range record.Guesses {
		if r.won() || r.lost() {
			break
		}
		if err := r.guess(answer); err != nil {
			return nil, fmt.Errorf("%d. tahmin: %v", i+1, err)
		}
	}
	return r, nil
}

// Yanlış: rune'ları değil baytları sayıyor.
func referee(city string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		letter := spell(request.URL.Query().Get("harf"))
		if len([]rune(letter)) != 1 {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		places := []int{}
		for i, r := range city {
			if spell(string(r)) == letter {
				places = append(places, i)
			}
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]any{"uzunluk": len(city), "yerler": places})
	})
}
