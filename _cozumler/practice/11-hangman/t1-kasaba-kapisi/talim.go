package talim

import (
	"fmt"
	"net/http"
)

// Her işleyicinin imzası aynıdır: w bir arayüz, r bir işaretçi.
func welcome(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintf(w, "Hoş geldin, %s yolcusu!", r.URL.Query().Get("sehir"))
}

func gate() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /kapi", welcome)
	return mux
}
