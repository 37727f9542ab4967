// Talim 4 (hatayı bul): Geveze nöbetçi.
//
// Nöbetçi, celladın tuttuğu şehri yalnızca parolayı bilene söyleyecekti.
// Parolayı hiç söylemeyeni 400, yanlış söyleyeni 403 koduyla tersliyor da.
// Yine de şehri bütün kasaba öğrenmiş. sentry'yi düzelt: kodlar ve iletiler
// aynı kalsın, ama terslenen kişi kendi iletisinden başka bir şey duymasın.
package talim

import (
	"fmt"
	"net/http"
)

func sentry(password, city string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		said := r.URL.Query().Get("parola")
		if said == "" {
			http.Error(w, "Parola?", http.StatusBadRequest)
		}
		if said != password {
			http.Error(w, "Yasak!", http.StatusForbidden)
		}
		fmt.Fprintln(w, "Şehir:", city)
	}
}
