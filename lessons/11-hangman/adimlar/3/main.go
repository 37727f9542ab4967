// Atlası bir HTTP sunucusu dağıtır; aynı program istemci olup ona iki ülke sorar.
package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
)

type country struct {
	Name   string   `json:"name"`
	Cities []string `json:"cities"`
}

var atlas = map[string][]string{
	"Mısır":   {"Kahire", "İskenderiye"},
	"Türkiye": {"İzmir", "Iğdır", "Siirt"},
}

func lookUp(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("ulke")
	cities, ok := atlas[name]
	if !ok {
		http.Error(w, "Atlasta yok.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(country{name, cities}) // yazılamıyorsa istemci gitmiştir
}

// Kestirme: sunucu susarsa fetch sonsuza kadar bekler.
func fetch(address string) (country, error) {
	response, err := http.Get(address)
	if err != nil {
		return country{}, fmt.Errorf("atlasa ulaşılamadı: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return country{}, fmt.Errorf("sunucu %d dedi", response.StatusCode)
	}
	var c country
	err = json.NewDecoder(response.Body).Decode(&c)
	return c, err
}

func main() {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /atlas", lookUp)

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		fmt.Println("Port açılamadı:", err)
		return
	}
	go func() { _ = http.Serve(listener, mux) }() // kestirme: hatasına bakmıyoruz

	address := "http://" + listener.Addr().String() + "/atlas?ulke="
	fmt.Println(fetch(address + url.QueryEscape("Mısır")))
	fmt.Println(fetch(address + "Atlantis"))
}
