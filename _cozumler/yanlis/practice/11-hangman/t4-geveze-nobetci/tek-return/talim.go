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
			return
		}
		fmt.Fprintln(w, "Şehir:", city)
	}
}
