package main

import (
	"fmt"
	"math/rand"
	"os"
	"time"
)

var right, dropped int

func land() {
	fmt.Printf("İndik sayılır. ** Puan: %d **", right)
	os.Exit(0)
}

func drop(why string) {
	dropped++
	fmt.Printf("\nEyvah! Sonuç: %s!\n  Torba: %d kaldı\n", why, 3-dropped)
	if dropped == 3 {
		land()
	}
}

func main() {
	limit, err := time.ParseDuration(os.Args[1] + "ms")
	if err != nil {
		return
	}
	words, gone := make(chan string), make(chan bool)
	go func() {
		for {
			var word string
			if _, err := fmt.Scan(&word); err != nil {
				gone <- true
				return
			}
			words <- word
		}
	}()
	fmt.Println("3 torban var, puanın sonda. Yükseklik geliyor!")
	for round := 1; ; round++ {
		n := 2 + rand.Intn(98)
		fmt.Printf("%d. soru. Yükseklik: %d metre\nSıradaki? ", round, n)
		timer := time.NewTimer(limit)
		select {
		case <-gone:
			land()
		case <-timer.C:
			drop("GEÇ kaldın")
		case word := <-words:
			if want := []int{n / 2, 3*n + 1}[n%2]; word != fmt.Sprint(want) {
				drop(fmt.Sprint("Yanlis, doğrusu ", want))
			} else {
				right++
				fmt.Println("Sonuç: Doğru, aferin.")
			}
		}
	}
}
