package talim

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	type handler = func(http.ResponseWriter, *http.Request)
	right := plate
	// altered, doğru yanıtın durumu when ise onu change'den geçirerek gönderir.
	altered := func(when int, change func(body string) (int, string)) handler {
		return func(w http.ResponseWriter, r *http.Request) {
			response := httptest.NewRecorder()
			right(response, r)
			code, body := response.Code, response.Body.String()
			if code == when {
				code, body = change(body)
			}
			w.WriteHeader(code)
			_, _ = io.WriteString(w, body) // kaydediciye yazmak hata vermez
		}
	}
	trial.Catch(t, TestPlate, &plate, []trial.Bug[handler]{
		{Story: "Defterdeki her koda Rize diyor.", Code: altered(200, func(string) (int, string) { return 200, "Rize" })},
		{Story: "Defterdeki her koda Van diyor.", Code: altered(200, func(string) (int, string) { return 200, "Van" })},
		{Story: "Şehri bulamayınca iletisi doğru, ama durum kodu her şey yolunda diyor.", Code: altered(404, func(body string) (int, string) { return 200, body })},
		{Story: "Kod söylemeyene de \"bulunamadı\" durumunu gönderiyor.", Code: altered(400, func(body string) (int, string) { return 404, body })},
		{Story: "Kod söylemeyeni geri çevirdikten sonra susmuyor; bir ileti daha yazıyor.", Code: altered(400, func(body string) (int, string) { return 400, body + "Defterde yok.\n" })},
	})
}
