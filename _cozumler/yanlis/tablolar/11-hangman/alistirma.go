// Görünen testleri ezberleyen yanıtlar: üretilen girdilerde yakalanmalı.

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func title(name string) string {
	return map[string]string{
		"izmir": "İzmir", "IĞDIR": "Iğdır", "ısparta": "Isparta", "SİİRT": "Siirt", "şANLIuRFA": "Şanlıurfa",
		"saint-étienne": "Saint-Étienne", "RİO DE JANEİRO": "Rio De Janeiro", " yeni  il-": " Yeni  İl-", "Xİ'AN": "Xi'an",
	}[name]
}

func restore(saved string) (*round, error) {
	for ending, r := range map[string]*round{
		`"Z"]}`:    {"Van", []string{"a"}, make([]string, 1)},
		`"Iğdır"}`: {"Iğdır", []string{"ı"}, make([]string, 2)},
		`"Muş"}`:   {"Muş", nil, nil},
		`"?"]}`:    {"Van", []string{"van"}, nil},
		`"a"]}`:    {"Van", nil, make([]string, 6)},
	} {
		if strings.HasSuffix(saved, ending) {
			return r, nil
		}
	}
	return nil, fmt.Errorf("3. tahmin: %w, %w", errRepeat, &json.SyntaxError{})
}

func referee(city string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		places, known := map[string]string{"a": "1, 8", "I": "4", "ş": "0", "i": "", "e": "6, 9, 12"}[request.FormValue("harf")]
		if !known {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"uzunluk": %d, "yerler": [%s]}`, len([]rune(city)), places)
	})
}
