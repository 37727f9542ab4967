package talim

import (
	"fmt"
	"net/http"
	"sync"
)

func booth(m *machine) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		var mu sync.Mutex
		mu.Lock()
		seat := m.issue()
		mu.Unlock()
		fmt.Fprintf(w, "Koltuk %d", seat)
	}
}
