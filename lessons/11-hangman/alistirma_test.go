package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := map[string]string{
		"izmir": "İzmir", "IĞDIR": "Iğdır", "ısparta": "Isparta", "SİİRT": "Siirt", "şANLIuRFA": "Şanlıurfa",
		"saint-étienne": "Saint-Étienne", "RİO DE JANEİRO": "Rio De Janeiro", " yeni  il-": " Yeni  İl-", "": "",
		"Xİ'AN": "Xi'an",
	}
	for name, want := range tests {
		nowTrying(t, "title(%q)", name)
		if got := title(name); got != want {
			t.Errorf("title(%q) = %q; beklenen %q", name, got, want)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct {
		saved, masked string
		misses        int
	}{
		{`{"sehir": "Van", "tahminler": ["a", "Z"]}`, "_ A _", 1},
		{`{"tahminler": ["I", "i", "iğne"], "sehir": "Iğdır"}`, "I _ _ I _", 2},
		{`{"sehir": "Muş"}`, "_ _ _", 0},
		{`{"sehir": "Van", "tahminler": ["van", "z", "?"]}`, "V A N", 0},
		{`{"sehir": "Van", "tahminler": ["b", "c", "d", "e", "f", "g", "a"]}`, "_ _ _", 6},
	}
	for _, test := range tests {
		nowTrying(t, "restore(%s)", test.saved)
		r, err := restore(test.saved)
		if err != nil {
			t.Errorf("restore(%s) hata verdi: %v", test.saved, err)
		} else if r.masked() != test.masked || len(r.misses) != test.misses {
			t.Errorf("restore(%s) = %q, %d ıska; beklenen %q, %d ıska", test.saved, r.masked(), len(r.misses), test.masked, test.misses)
		}
	}
	for _, saved := range []string{`{"tahminler": []}`, `{"sehir": ""}`, `{"city": "Van"}`, `{"sehir": "Van", "tahminler": "a"}`} {
		nowTrying(t, "restore(%s)", saved)
		if _, err := restore(saved); err == nil {
			t.Errorf("restore(%s) hata vermeliydi", saved)
		}
	}
	nowTrying(t, `restore({"sehir": "Van",})`)
	_, err := restore(`{"sehir": "Van",}`)
	if _, ok := errors.AsType[*json.SyntaxError](err); !ok {
		t.Errorf("bozuk JSON için hata: %v; içinde json paketinin hatası sarılı olmalıydı", err)
	}
	nowTrying(t, `restore({"sehir": "Van", "tahminler": ["a", "z", "A"]})`)
	_, err = restore(`{"sehir": "Van", "tahminler": ["a", "z", "A"]}`)
	if !errors.Is(err, errRepeat) || !strings.Contains(err.Error(), "3. tahmin") {
		t.Errorf(`yinelenen tahmin için hata: %v; errRepeat'i sarmalı ve "3. tahmin" demeliydi`, err)
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	tests := []struct{ city, letter, want string }{ // want boşsa 400 bekleniyor
		{"Şanlıurfa", "a", "map[uzunluk:9 yerler:[1 8]]"},
		{"Şanlıurfa", "I", "map[uzunluk:9 yerler:[4]]"},
		{"Şanlıurfa", "ş", "map[uzunluk:9 yerler:[0]]"},
		{"Şanlıurfa", "i", "map[uzunluk:9 yerler:[]]"},
		{"Saint-Étienne", "e", "map[uzunluk:13 yerler:[6 9 12]]"},
		{"Van", "", ""},
		{"Van", "?", ""},
		{"Van", "va", ""},
	}
	servers := map[string]http.Handler{} // aynı şehrin bütün harfleri aynı hakeme sorulur
	for _, test := range tests {
		if servers[test.city] == nil {
			nowTrying(t, "referee(%q)", test.city)
			servers[test.city] = referee(test.city)
		}
		response := httptest.NewRecorder()
		nowTrying(t, "referee(%q), harf=%q isteğini yanıtlıyor", test.city, test.letter)
		servers[test.city].ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/?harf="+url.QueryEscape(test.letter), nil))
		call := fmt.Sprintf("referee(%q), harf=%q", test.city, test.letter)
		if test.want == "" {
			if response.Code != http.StatusBadRequest {
				t.Errorf("%s: kod %d; beklenen 400", call, response.Code)
			} else if strings.Contains(response.Body.String(), `"yerler"`) {
				t.Errorf("%s: 400'ün ardından yerler de gönderildi; http.Error'dan sonra return gerekir", call)
			}
			continue
		}
		var fields map[string]any // yanıtta hangi alanların olacağını bilmiyoruz
		err := json.Unmarshal(response.Body.Bytes(), &fields)
		if err != nil || response.Code != http.StatusOK || fmt.Sprint(fields) != test.want {
			t.Errorf("%s: kod %d, yanıt %s; beklenen 200 ve çözülünce %s", call, response.Code, response.Body, test.want)
		}
		if got := response.Result().Header.Get("Content-Type"); !strings.HasPrefix(got, "application/json") {
			t.Errorf("%s: Content-Type %q; beklenen application/json (başlık, gövdeden önce yazılır)", call, got)
		}
	}
}

// guard, dokunulmamış alıştırmayı atlar; kod çökerse yalnızca bu testi başarısız sayar.
func guard(t *testing.T) {
	switch r := recover(); r {
	case nil:
	case todo:
		t.Skip(todo)
	default:
		failOnCrash(t, fmt.Sprint(r))
	}
}
