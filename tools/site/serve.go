package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"time"
)

// listen, -sun bayrağındaki adresi dinlemeye başlar.
func listen(address string) (net.Listener, error) {
	_, port, err := net.SplitHostPort(address)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return nil, fmt.Errorf("%q bir adres değil; makineyi ve portu birlikte yaz: -sun 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("%s portunu dinleme iznin yok; 8080 gibi büyük bir port seç", port)
	} else if err != nil {
		return nil, fmt.Errorf("%s dinlenemedi: port başka bir programda ya da adres bu makinenin değil (%w)", address, err)
	}
	return listener, nil
}

// browserAddress, dinlenen adresin tarayıcıya yazılacak hâlidir. "Bütün arayüzler" anlamındaki [::] orada açılmaz.
func browserAddress(address net.Addr) string {
	host, port, _ := net.SplitHostPort(address.String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}

func (s *site) serve(listener net.Listener) error {
	server := http.Server{Handler: http.FileServer(http.Dir(s.dir)), ReadHeaderTimeout: 10 * time.Second}
	return fmt.Errorf("sunucu durdu: %w", server.Serve(listener))
}
