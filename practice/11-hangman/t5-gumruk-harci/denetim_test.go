package talim

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct{ body, want string }{
		{`{"ad": "Evliya", "sehirler": ["Van", "Muş", "Bolu"]}`, `{"yolcu":"Evliya","harc":15}`},
		{`{"sehirler": ["Kahire"], "ad": "\"Reis\" Piri"}`, `{"yolcu":"\"Reis\" Piri","harc":5}`},
		{`{"ad": "Keloğlan", "sehirler": []}`, `{"yolcu":"Keloğlan","harc":0}`},
		{`{"ad": "Karagöz"}`, `{"yolcu":"Karagöz","harc":0}`},
		{body: `{"sehirler": ["Van"]}`},
		{body: `{"ad": "", "sehirler": ["Van"]}`},
		{body: `{"ad": "Evliya", "sehirler": 3}`},
		{body: `pasaportum evde kaldı`},
		{body: ``},
	} {
		trial.Call(t, "customs, gövde %#q", test.body)
		response := httptest.NewRecorder()
		customs(response, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(test.body)))
		text := strings.TrimSpace(response.Body.String())
		if test.want == "" {
			if response.Code != http.StatusBadRequest || strings.Contains(text, `"harc":`) {
				t.Errorf("customs, gövde %#q → %d %#q; beklenen 400 ve yalnızca bir ileti", test.body, response.Code, text)
			}
			continue
		}
		var got, want map[string]any
		if err := json.Unmarshal([]byte(test.want), &want); err != nil {
			t.Fatal(err)
		}
		if response.Code != http.StatusOK || json.Unmarshal([]byte(text), &got) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("customs, gövde %#q → %d %#q; beklenen 200 %#q", test.body, response.Code, text, test.want)
		} else if kind := response.Result().Header.Get("Content-Type"); !strings.HasPrefix(kind, "application/json") {
			t.Fatalf("customs, gövde %#q: yolcuya ulaşan Content-Type %q; beklenen \"application/json\"", test.body, kind)
		}
	}
}
