package talim

import (
	"fmt"
	"net/http"
)

// Denetim, testini sınarken plate'in yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var plate = func(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Query().Get("kod") {
	case "53":
		fmt.Fprint(w, "Rize")
	case "65":
		fmt.Fprint(w, "Van")
	case "":
		http.Error(w, "Kod gerek.", http.StatusBadRequest)
	default:
		http.Error(w, "Defterde yok.", http.StatusNotFound)
	}
}
