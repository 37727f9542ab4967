// 11. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdjson "encoding/json"
	stderrors "errors"
	stdfmt "fmt"
	stdrand "math/rand/v2"
	stdhttp "net/http"
	stdhttptest "net/http/httptest"
	stdurl "net/url"
	stdregexp "regexp"
	stdstrings "strings"
)

var defterCities = []string{
	"Muş", "Ağrı", "İzmir", "Isparta", "Çanakkale", "Hakkâri", "Gümüşhane", "Afyonkarahisar", "São Paulo", "Aix-en-Provence",
}

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		name := ""
		for range rng.IntN(9) {
			name += defterRune(rng, "iıİIiıİIaKçÇğŞöÜéÉ  --")
			if rng.IntN(15) == 0 {
				name += "n'" + defterRune(rng, "aIİ") // kesme işareti sözcüğü bölmez
			}
		}
		try(stdfmt.Sprintf("title(%q)", name), func() string { return stdfmt.Sprintf("%q", title(name)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	ordinal := stdregexp.MustCompile(`\d+\. tahmin`)
	for range 200 {
		city, guesses := defterCities[rng.IntN(len(defterCities))], []string{}
		pool := []rune("abcçdefgğhıijklmnoöprsştuüvyz")
		for _, i := range rng.Perm(len(pool))[:rng.IntN(13)] {
			guess := string(pool[i])
			switch rng.IntN(16) {
			case 0:
				guess = []string{city, fold(city), "Kars", "?", ""}[rng.IntN(5)]
			case 1, 2, 3, 4:
				guess = defterRune(rng, stdstrings.NewReplacer(" ", "", "-", "").Replace(city))
			}
			guesses = append(guesses, guess)
		}
		list, _ := stdjson.Marshal(guesses)
		saved := stdfmt.Sprintf(`{"sehir": %q, "tahminler": %s}`, city, list)
		try("restore("+saved+")", func() string {
			r, err := restore(saved)
			if err == nil {
				return stdfmt.Sprintf("%s: bulunanlar %q, ıskalar %q", r.city, r.hits, r.misses)
			}
			result := "hata: " + ordinal.FindString(err.Error())
			for _, cause := range []error{errNoLetter, errRepeat, errAlmost} {
				if stderrors.Is(err, cause) {
					result += stdfmt.Sprintf(", %q hatasını sarıyor", cause)
				}
			}
			return result
		})
	}

	city := defterCities[rng.IntN(len(defterCities))]
	for _, form := range []string{`{"sehir" %q}`, `{sehir: %q}`, `{"sehir": %q, "tahminler": ["a",]}`} {
		saved := stdfmt.Sprintf(form, city)
		try("restore("+saved+")", func() string {
			_, err := restore(saved)
			if _, wrapped := stderrors.AsType[*stdjson.SyntaxError](err); wrapped {
				return "hata: json paketinin hatasını sarıyor"
			}
			return defterFailed(err)
		})
	}
	for _, form := range []string{`{"il": %q}`, `{"sehir": "", "tahminler": [%q]}`, `{"sehir": [%q]}`, `{"sehir": %q, "tahminler": [1]}`, `{"sehir": %q}`} {
		saved := stdfmt.Sprintf(form, city)
		try("restore("+saved+")", func() string {
			_, err := restore(saved)
			return defterFailed(err)
		})
	}
}

func defterFailed(err error) string {
	if err != nil {
		return "hata"
	}
	return "hata yok"
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 100 {
		city, asked := defterCities[rng.IntN(len(defterCities))], make([]string, 1+rng.IntN(3))
		for i := range asked {
			asked[i] = defterRune(rng, city+city+"AIİiıÂZ")
			if rng.IntN(5) == 0 {
				asked[i] = []string{"", "7", "ß", "ak", " a", "i!"}[rng.IntN(6)]
			}
		}
		try(stdfmt.Sprintf("referee(%q), sırayla harf=%q", city, asked), func() string {
			server, replies := referee(city), []string{}
			for _, letter := range asked {
				replies = append(replies, defterAsk(server, letter))
			}
			return stdstrings.Join(replies, "; ")
		})
	}
}

// defterAsk, hakemin yanıtını boşluklardan ve alanların sırasından bağımsız olarak yazar.
func defterAsk(server stdhttp.Handler, letter string) string {
	response := stdhttptest.NewRecorder()
	server.ServeHTTP(response, stdhttptest.NewRequest(stdhttp.MethodGet, "/?harf="+stdurl.QueryEscape(letter), nil))
	if response.Code != stdhttp.StatusOK {
		if stdstrings.Contains(response.Body.String(), `"yerler"`) {
			return stdfmt.Sprint(response.Code, " ama yerler de gönderildi")
		}
		return stdfmt.Sprint(response.Code)
	}
	if !stdstrings.HasPrefix(response.Result().Header.Get("Content-Type"), "application/json") {
		return "200 ama Content-Type yanlış"
	}
	var fields map[string]stdjson.RawMessage
	if stdjson.Unmarshal(response.Body.Bytes(), &fields) != nil {
		return "200 ama yanıt çözülemiyor"
	}
	compact, _ := stdjson.Marshal(fields)
	return "200 " + string(compact)
}

func defterRune(rng *stdrand.Rand, from string) string {
	runes := []rune(from)
	return string(runes[rng.IntN(len(runes))])
}
