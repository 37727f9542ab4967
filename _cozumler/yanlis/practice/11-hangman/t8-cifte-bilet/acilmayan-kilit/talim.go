package talim

import (
	"fmt"
	"net/http"
	"sync"
)

func booth(m *machine) http.HandlerFunc {
	var mu sync.Mutex
	return func(w http.ResponseWriter, _ *http.Request) {
		mu.Lock()
		seat := m.issue()
		fmt.Fprintf(w, "Koltuk %d", seat)
	}
}
