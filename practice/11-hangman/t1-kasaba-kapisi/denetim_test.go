package talim

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, city := range []string{"Van", "Rize", "Kars"} {
		address, want := "/kapi?sehir="+city, "Hoş geldin, "+city+" yolcusu!"
		trial.Call(t, "GET %s", address)
		response := httptest.NewRecorder()
		gate().ServeHTTP(response, httptest.NewRequest(http.MethodGet, address, nil))
		if got := strings.TrimSpace(response.Body.String()); response.Code != http.StatusOK || got != want {
			t.Errorf("GET %s → %d %q; beklenen 200 %q", address, response.Code, got, want)
		}
	}
}
