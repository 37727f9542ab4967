package talim

import (
	"fmt"
	"net/http"
	"sync"
)

func booth(m *machine) http.HandlerFunc {
	// Her istek ayrı bir goroutine'de işlenir. Kilit closure'ın dışında durur ki hepsi aynısını kullansın.
	var mu sync.Mutex
	return func(w http.ResponseWriter, _ *http.Request) {
		mu.Lock()
		seat := m.issue()
		mu.Unlock()
		fmt.Fprintf(w, "Koltuk %d", seat)
	}
}
