package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestLoadFromServer(t *testing.T) {
	server := httptest.NewServer(handler(pool{classCountries}))
	defer server.Close()

	p, err := load(t.Context(), server.URL)
	if err != nil || !reflect.DeepEqual(p.Countries, classCountries) {
		t.Errorf("load = %q, %v; beklenen %q", p.Countries, err, classCountries)
	}
}

func TestHandler(t *testing.T) {
	h := handler(pool{[]country{{"Çin", []string{"Pekin"}}}})
	response := httptest.NewRecorder()
	h.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/", nil))

	want := `{"countries":[{"name":"Çin","cities":["Pekin"]}]}` + "\n"
	if got := response.Body.String(); response.Code != http.StatusOK || got != want {
		t.Errorf("yanıt %d %q; beklenen 200 %q", response.Code, got, want)
	}
	if got := response.Result().Header.Get("Content-Type"); !strings.HasPrefix(got, "application/json") {
		t.Errorf("Content-Type %q; beklenen application/json", got)
	}
}

func TestHandlerRefusesPost(t *testing.T) {
	response := httptest.NewRecorder()
	handler(pool{}).ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/", nil))
	if response.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST yanıtı %d; beklenen 405", response.Code)
	}
}

func TestBadServers(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/sayfa", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "\uFEFF\r\r<html>") })
	mux.HandleFunc("/koca", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, classPool, strings.Repeat(" ", 1<<20)) })
	mux.HandleFunc("/yarim", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "99") })
	server := httptest.NewServer(mux)
	defer server.Close()
	selfSigned := httptest.NewUnstartedServer(mux)
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	defer selfSigned.Close()

	tests := []struct{ url, want string }{
		{server.URL + "/yok", "HTTP 404"},
		{server.URL + "/sayfa", "3. satır"},
		{server.URL + "/koca", "en çok 1 MB"},
		{server.URL + "/yarim", "koptu"},
		{selfSigned.URL, "sertifikası"},
		{strings.Replace(server.URL, "http", "ftp", 1), "gibi yazılmalı"},
		{server.URL + "port", "gibi yazılmalı"},
	}
	for _, test := range tests {
		if _, err := load(t.Context(), test.url); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("load(%q) hatası %v; içinde %q bekleniyordu", test.url, err, test.want)
		}
	}
}

func TestSlowServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		<-r.Context().Done() // istemci vazgeçene kadar sus
	}))
	defer server.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()

	if _, err := load(ctx, server.URL); !errors.Is(err, errSlow) {
		t.Errorf("load hatası %v; beklenen errSlow", err)
	}
}

func TestExplainUnknownHost(t *testing.T) {
	err := explain(&net.OpError{Op: "dial", Err: &net.DNSError{IsNotFound: true}})
	if !strings.Contains(err.Error(), "bulunamadı") {
		t.Errorf("explain = %v; bilgisayarın bulunamadığını söylemeliydi", err)
	}
}

func TestServeUntilCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	screen, out := io.Pipe()
	done := make(chan error, 1)
	go func() {
		done <- serve(ctx, out, "127.0.0.1:0", pool{classCountries}) // 0: boş bir port seç
		_ = out.Close()
	}()
	line, err := bufio.NewReader(screen).ReadString('\n')
	if err != nil {
		t.Fatalf("serve adresini yazmadan bitti: %v", <-done)
	}
	url := strings.Fields(line)[1]

	if p, err := load(ctx, url); err != nil || !reflect.DeepEqual(p.Countries, classCountries) {
		t.Errorf("load(%q) = %q, %v; beklenen %q", url, p.Countries, err, classCountries)
	}
	err = serve(ctx, io.Discard, strings.TrimPrefix(url, "http://"), pool{})
	if err == nil || !strings.Contains(err.Error(), "başka bir program") {
		t.Errorf("aynı porttaki ikinci serve = %v; portun dolu olduğunu söylemeliydi", err)
	}
	cancel()
	if err := <-done; err != nil {
		t.Errorf("durdurulan serve = %v; beklenen nil", err)
	}
}

func TestURLs(t *testing.T) {
	var own []net.Addr
	for _, ip := range []string{"127.0.0.1", "fe80::1", "2001:db8::1", "192.0.2.7"} {
		own = append(own, &net.IPNet{IP: net.ParseIP(ip)})
	}
	const everywhere = "http://127.0.0.1:80, ağdan http://192.0.2.7:80"
	for ip, want := range map[string]string{"0.0.0.0": everywhere, "::": everywhere, "::1": "http://[::1]:80"} {
		if got := urls(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}, own); got != want {
			t.Errorf("%s için urls = %q; beklenen %q", ip, got, want)
		}
	}
}

func TestFullAddress(t *testing.T) {
	tests := map[string]string{ // boş sonuç: kabul edilmez
		"8080": "127.0.0.1:8080", ":8080": "127.0.0.1:8080", "localhost:80": "localhost:80",
		"0.0.0.0:8080": "0.0.0.0:8080", "[::1]:8080": "[::1]:8080",
		"": "", ":": "", "sinif": "", "65536": "", "-1": "", "http://localhost:8080": "",
	}
	for address, want := range tests {
		if got, ok := fullAddress(address); ok != (want != "") || ok && got != want {
			t.Errorf("fullAddress(%q) = %q, %t; beklenen %q", address, got, ok, want)
		}
	}
}

// Yalnızca port yazan kimse, havuzunu yanlışlıkla bütün ağa açmaz.
func FuzzFullAddress(f *testing.F) {
	for _, address := range []string{"8080", ":0", "[]:80", "a:b:c"} {
		f.Add(address)
	}
	f.Fuzz(func(t *testing.T, address string) {
		full, ok := fullAddress(address)
		if host, _, _ := net.SplitHostPort(full); ok && host != "127.0.0.1" && (host == "" || !strings.Contains(address, host)) {
			t.Errorf("fullAddress(%q) = %q; böyle bir bilgisayar adı yazılmamıştı", address, full)
		}
	})
}
