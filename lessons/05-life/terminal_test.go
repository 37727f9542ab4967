// Bu dosya bekleyebilir: tuşları, baytları aralıklı gelen yavaş bir bağlantıyla sınar.

package main

import (
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestReadKeys(t *testing.T) {
	tests := []struct{ name, typed, want string }{
		{"oklar ve F tuşları yutulur", "n\x1b[A\x1bOQ\x1b[15~\x1b[[A+", "n+"},
		{"Alt'lı tuşlar yutulur", "\x1bd\x1bq\x1br+", "+"},
		{"Esc", "\x1b", "q"},
		{"yarım dizide Ctrl-C", "\x1b[\x03", "q"},
		{"Ctrl-Z sıradan bir bayttır", "\x1a", "\x1a"},
	}
	for _, test := range tests {
		// synctest'in içinde saat sahtedir; kimse gerçekten beklemez.
		synctest.Test(t, func(t *testing.T) {
			screen := &terminal{keys: make(chan byte, 20)}
			in, keyboard := io.Pipe()
			defer keyboard.Close()
			go screen.readKeys(in)
			for _, b := range []byte(test.typed) {
				_, _ = keyboard.Write([]byte{b})
				time.Sleep(50 * time.Millisecond)
			}
			time.Sleep(time.Second)
			got := ""
			for len(screen.keys) > 0 {
				got += string(<-screen.keys)
			}
			if got != test.want {
				t.Errorf("%s: %q yazılınca %q okundu; beklenen %q", test.name, test.typed, got, test.want)
			}
		})
	}
}
