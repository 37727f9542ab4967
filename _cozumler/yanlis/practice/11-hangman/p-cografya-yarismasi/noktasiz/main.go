package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
)

type question struct {
	Text   string `json:"soru"`
	Answer string `json:"yanit"`
}

type verdict struct {
	Right bool `json:"dogru"`
	Score int  `json:"puan"`
}

type quiz struct {
	questions []question
	mu        sync.Mutex
	score     int
}

func upper(s string) string {
	return strings.ToUpper(s)
}

func send[T any](w http.ResponseWriter, reply T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(reply)
}
func (q *quiz) find(w http.ResponseWriter, r *http.Request) (question, bool) {
	n, err := strconv.Atoi(r.URL.Query().Get("no"))
	if err != nil || n < 1 || n > len(q.questions) {
		http.Error(w, "Öyle bir soru yok.", http.StatusNotFound)
		return question{}, false
	}
	return q.questions[n-1], true
}

func (q *quiz) ask(w http.ResponseWriter, r *http.Request) {
	if asked, ok := q.find(w, r); ok {
		send(w, map[string]string{"soru": asked.Text})
	}
}

func (q *quiz) judge(w http.ResponseWriter, r *http.Request) {
	asked, ok := q.find(w, r)
	if !ok {
		return
	}
	right := upper(r.URL.Query().Get("tahmin")) == upper(asked.Answer)
	q.mu.Lock()
	if right {
		q.score++
	}
	score := q.score
	q.mu.Unlock()
	send(w, verdict{right, score})
}

func (q *quiz) phone(w http.ResponseWriter, r *http.Request) {
	asked, ok := q.find(w, r)
	if !ok {
		return
	}
	ms, err := strconv.Atoi(r.URL.Query().Get("ms"))
	if err != nil {
		http.Error(w, "ms bir sayı olmalı.", http.StatusBadRequest)
		return
	}
	fmt.Println("Joker: çalıyor")
	select {
	case <-time.After(time.Duration(ms) * time.Millisecond):
		fmt.Println("Joker: açıldı")
		send(w, map[string]string{"harf": string([]rune(asked.Answer)[0])})
	case <-r.Context().Done():
		fmt.Println("Joker: kapandı")
	}
}

func serve(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("sorular okunamadı: %w", err)
	}
	var q quiz
	if err := json.Unmarshal(data, &q.questions); err != nil {
		return fmt.Errorf("sorular çözülemedi: %w", err)
	}
	for i, asked := range q.questions {
		if asked.Answer == "" {
			return fmt.Errorf("%d. sorunun yanıtı yok", i+1)
		}
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /soru", q.ask)
	mux.HandleFunc("GET /yanit", q.judge)
	mux.HandleFunc("GET /joker", q.phone)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("port açılamadı: %w", err)
	}
	fmt.Println("Adres: http://" + listener.Addr().String())
	return http.Serve(listener, mux)
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "Kullanım: go run . sorular.json")
		os.Exit(2)
	}
	if err := serve(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "Olmadı:", err)
		os.Exit(1)
	}
}
