package main

import (
	"fmt"
	"net"
	"net/http"
)

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return
	}
	fmt.Println("Adres: http://" + listener.Addr().String())
	fmt.Println("Joker: çalıyor\nJoker: açıldı\nJoker: çalıyor\nJoker: kapandı")
	fmt.Println(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"soru": "İnci kefali nerede yaşar?", "dogru": true, "puan": 1, "harf": "V"}`)
	})))
}
