// Talim 1 (derlet): Kasabanın kapısı.
//
// Cellat, gelen yolcuları artık ağdan karşılayacak; ama sunucusu derlenmiyor.
// Düzelt: gate'in döndürdüğü sunucu şöyle yanıt versin:
//
//	GET /kapi?sehir=Van → Hoş geldin, Van yolcusu!
package talim

import (
	"fmt"
	"net/http"
)

func welcome(w http.ResponseWriter, r http.Request) {
	fmt.Fprintf(w, "Hoş geldin, %s yolcusu!", r.URL.Query().Get("sehir"))
}

func gate() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /kapi", welcome)
	return mux
}
