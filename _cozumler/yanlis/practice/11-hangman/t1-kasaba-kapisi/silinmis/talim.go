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
	return mux
}
