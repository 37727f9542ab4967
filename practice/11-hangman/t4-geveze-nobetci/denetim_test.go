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
	for _, test := range []struct {
		password, city, address string
		code                    int
		want                    string
	}{
		{"pusula", "Sinop", "/?parola=simit", http.StatusForbidden, "Yasak!"},
		{"pusula", "Sinop", "/", http.StatusBadRequest, "Parola?"},
		{"pusula", "Sinop", "/?parola=pusula", http.StatusOK, "Şehir: Sinop"},
		{"simit", "Bolu", "/?parola=simit", http.StatusOK, "Şehir: Bolu"},
	} {
		trial.Call(t, "sentry(%q, %q), GET %s", test.password, test.city, test.address)
		response := httptest.NewRecorder()
		sentry(test.password, test.city).ServeHTTP(response, httptest.NewRequest(http.MethodGet, test.address, nil))
		if got := strings.TrimSpace(response.Body.String()); response.Code != test.code || got != test.want {
			t.Errorf("sentry(%q, %q), GET %s → %d %q; beklenen %d %q",
				test.password, test.city, test.address, response.Code, got, test.code, test.want)
		}
	}
}
