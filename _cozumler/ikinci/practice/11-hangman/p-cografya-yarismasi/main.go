package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"time"
	"unicode"
)

func main() {
	file, err := os.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var cards []struct{ Soru, Yanit string }
	if err := json.NewDecoder(file).Decode(&cards); err != nil {
		log.Fatal(err)
	}
	numbers := map[string]int{}
	for i := range cards {
		numbers[fmt.Sprint(i+1)] = i
	}
	var points atomic.Int64
	lower := func(s string) string { return strings.ToLowerSpecial(unicode.TurkishCase, s) }
	http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		log.Println("gelen var:", r.URL)
		i, ok := numbers[r.FormValue("no")]
		if !ok {
			http.NotFound(w, r)
			return
		}
		switch card := cards[i]; r.URL.Path {
		case "/soru":
			fmt.Fprintf(w, `{ "no": %d, "soru": %q }`, i+1, card.Soru)
		case "/yanit":
			hit := lower(card.Yanit) == lower(r.FormValue("tahmin"))
			if hit {
				points.Add(1)
			}
			fmt.Fprintf(w, `{ "puan": %d, "dogru": %t }`, points.Load(), hit)
		case "/joker":
			wait, _ := time.ParseDuration(r.FormValue("ms") + "ms")
			ctx, cancel := context.WithTimeout(r.Context(), wait)
			defer cancel()
			fmt.Println("Zırr! Joker: ÇALIYOR...")
			if <-ctx.Done(); errors.Is(ctx.Err(), context.Canceled) {
				fmt.Println("Joker: Kapandi, ayıp oldu.")
				return
			}
			fmt.Fprintf(w, `{"harf": "%.1s"}`, card.Yanit)
			fmt.Println("Joker: Açıldı! Alo?")
		}
	})
	door, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Yarışma başlıyor!\n>> Adres: http://%s/ (Ctrl-C kapatır)\n", door.Addr())
	log.Fatal(http.Serve(door, nil))
}
