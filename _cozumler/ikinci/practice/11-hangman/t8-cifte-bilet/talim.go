package talim

import (
	"fmt"
	"net/http"
)

func booth(m *machine) http.HandlerFunc {
	turn := make(chan bool, 1)
	return func(w http.ResponseWriter, _ *http.Request) {
		turn <- true
		defer func() { <-turn }()
		fmt.Fprintln(w, "Koltuk", m.issue())
	}
}
