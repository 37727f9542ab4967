// Yaramaz, bir öğrencinin programının terminale yapabileceklerini yapar. play.test.ts onu bir oyunun yerine koyar.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"strings"
	"testing/fstest"
	"time"
)

func main() {
	fmt.Println("başladı")
	switch os.Args[1] {
	case "dongu":
		for {
		}
	case "bellek":
		for all := [][]byte{}; ; {
			all = append(all, make([]byte, 200<<20))
		}
	case "sel":
		for {
			fmt.Println(strings.Repeat("sel ", 500))
		}
	case "println":
		for {
			println("sel")
		}
	case "ozyineleme":
		fmt.Println(deeper(0))
	case "yanki":
		for in := bufio.NewScanner(os.Stdin); in.Scan(); {
			fmt.Printf("%q\n", in.Text())
		}
		os.Exit(3)
	case "sinyal":
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, os.Interrupt)
		fmt.Println("bekliyorum")
		<-signals
		time.Sleep(time.Second)
		fmt.Println("yakaladım")
	case "kodlar":
		fmt.Print("\x1b]0;başlık\a\x1b]52;c;cGFubw==\a\x1b]8;;/baglanti\a<b>yazı</b>\x1b]8;;\a\n")
		fmt.Print("x\x1b[2000000000b\x1b[2000000000S\n\x1b[?1049h\x1b[?1000h\x1b]0;yarım")
	case "dosyalar":
		files()
	case "http":
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "bellekteki ağ") }))
		body, _ := io.ReadAll(must(http.Get(server.URL)).Body)
		fmt.Println(string(body))
	}
}

func deeper(n int) int { return deeper(n+1) + 1 }

func files() {
	must(0, os.MkdirAll("a/b", 0o755))
	must(0, os.WriteFile("a/yarim", []byte("bir iki üç"), 0o644))
	must(0, os.Truncate("a/yarim", 3))
	f := must(os.OpenFile("a/yarim", os.O_WRONLY|os.O_APPEND, 0))
	must(f.WriteString(" daha"))
	must(0, errors.Join(f.Sync(), f.Close(), os.Rename("a/yarim", "a/b/tam"), fstest.TestFS(os.DirFS("a"), "b/tam")))
	fmt.Printf("%q\n", must(os.ReadFile("a/b/tam")))
	_, again := os.OpenFile("a/b/tam", os.O_CREATE|os.O_EXCL, 0o644)
	fmt.Println("var:", errors.Is(again, fs.ErrExist), "dolu:", os.Remove("a") != nil)
	must(0, os.RemoveAll("a"))
	_, gone := os.Stat("a/b/tam")
	fmt.Println("yok:", errors.Is(gone, fs.ErrNotExist))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
