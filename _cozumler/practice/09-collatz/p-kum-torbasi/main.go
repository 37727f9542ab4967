// Üç kum torbası: süre dolmadan balonun sıradaki yüksekliğini söyle.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"time"
)

func next(n int) int {
	if n%2 == 0 {
		return n / 2
	}
	return 3*n + 1
}

// listen bir kez çağrılır: her soruya yeni bir dinleyici açsaydık eskisi yanıtı kapardı.
func listen() <-chan string {
	lines := make(chan string)
	go func() {
		keyboard := bufio.NewScanner(os.Stdin)
		for keyboard.Scan() {
			lines <- strings.TrimSpace(keyboard.Text())
		}
		close(lines)
	}()
	return lines
}

func play(lines <-chan string, limit time.Duration) int {
	score, bags := 0, 3
	for bags > 0 {
		height := rand.IntN(98) + 2
		fmt.Println("Yükseklik:", height)
		select {
		case line, ok := <-lines:
			if !ok {
				return score
			}
			if line == strconv.Itoa(next(height)) {
				fmt.Println("Sonuç: doğru")
				score++
				continue
			}
			fmt.Println("Sonuç: yanlış")
		case <-time.After(limit):
			fmt.Println("Sonuç: geç")
		}
		bags--
		fmt.Println("Torba:", bags)
	}
	return score
}

func main() {
	if len(os.Args) != 2 {
		fmt.Println("Süreyi milisaniye olarak ver: go run . 3000")
		os.Exit(2)
	}
	ms, err := strconv.Atoi(os.Args[1])
	if err != nil || ms <= 0 {
		fmt.Println("Süre pozitif bir tam sayı olmalı.")
		os.Exit(2)
	}
	fmt.Println("Kaptan uyudu! Çiftse yarısını, tekse üç katının bir fazlasını yaz.")
	fmt.Println("Puan:", play(listen(), time.Duration(ms)*time.Millisecond))
}
