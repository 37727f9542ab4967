package talim

import (
	"encoding/json"
	"net/http"
)

type passport struct {
	Name   string   `json:"ad"`
	Cities []string `json:"sehirler"`
}

type receipt struct {
	Traveler string `json:"yolcu"`
	Fee      int    `json:"harc"`
}

func customs(w http.ResponseWriter, r *http.Request) {
	var p passport
	// Eksik alan Decode için hata değildir; ada ayrıca bakarız.
	if err := json.NewDecoder(r.Body).Decode(&p); err != nil || p.Name == "" {
		http.Error(w, "Bu pasaport geçmez.", http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(receipt{p.Name, 5 * len(p.Cities)}) // yazılamıyorsa yolcu gitmiştir
}
