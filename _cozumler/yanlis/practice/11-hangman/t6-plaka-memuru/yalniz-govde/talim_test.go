package talim

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestPlate(t *testing.T) {
	for _, test := range []struct {
		address string
		code    int
		body    string
	}{
		{"/?kod=53", http.StatusOK, "Rize"},
		{"/?kod=65", http.StatusOK, "Van"},
		{"/?kod=99", http.StatusNotFound, "Defterde yok.\n"},
		{"/", http.StatusBadRequest, "Kod gerek.\n"},
	} {
		response := httptest.NewRecorder()
		plate(response, httptest.NewRequest(http.MethodGet, test.address, nil))
		if got := response.Body.String(); got != test.body {
			t.Errorf("GET %s → %d %q; beklenen %d %q", test.address, response.Code, got, test.code, test.body)
		}
	}
}
