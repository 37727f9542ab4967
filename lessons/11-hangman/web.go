package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"syscall"
	"time"
)

var errSlow = errors.New("sunucu zamanında yanıt vermedi")

// fetch, adresteki metni indirir. ctx'in süresi dolarsa, indirmenin ortasında bile olsa vazgeçer.
func fetch(ctx context.Context, url string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil || request.URL.Scheme != "http" && request.URL.Scheme != "https" {
		return "", errors.New("adres, http://bilgisayar:8080 gibi yazılmalı")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", explain(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK { // 404, Do için hata değildir: sunucu yanıt vermiştir
		return "", fmt.Errorf("sunucu şehirler yerine HTTP %d gönderdi", response.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxFileMB<<20+1))
	if err != nil {
		return "", explain(err)
	}
	if len(data) > maxFileMB<<20 {
		return "", fmt.Errorf("yanıt en çok %d MB olabilir", maxFileMB)
	}
	return decode(data), nil
}

// explain, kat kat sarılmış bir ağ hatasının içine bakar ve nedenini Türkçe söyler.
func explain(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return errSlow
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New("bu adda bir bilgisayar bulunamadı")
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errors.New("sunucunun sertifikası doğrulanamadı")
	}
	return errors.New("bağlantı kurulamadı ya da koptu; sunucunun açık, adresin doğru olduğuna bak")
}

// handler, her GET isteğine havuzu JSON olarak verir.
func handler(p pool) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		_ = json.NewEncoder(w).Encode(p) // yazamıyorsak karşı taraf gitmiştir; söyleyecek kimse yok
	})
	return mux
}

// serve, ctx bitene kadar havuzu sunar.
func serve(ctx context.Context, out io.Writer, address string, p pool) error {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, syscall.Errno(10048)) { // ikincisi Windows'un kodu
		return errors.New("bu portu başka bir program kullanıyor")
	}
	if err != nil {
		return errors.New("adres bu bilgisayarın değil ya da bu port için iznin yok")
	}
	own, _ := net.InterfaceAddrs() // öğrenemezsek 127.0.0.1 ile yetiniriz
	fmt.Fprintf(out, "Şehirler %s adresinde. Durdurmak için Ctrl-C.\n", urls(listener.Addr().(*net.TCPAddr), own))
	server := &http.Server{Handler: handler(p), ReadTimeout: 5 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("sunucu durdu: %w", err)
	}
	return nil
}

// urls, sunucuya ulaşmak için yazılacak adresleri verir. 0.0.0.0 "her adresimde dinle" demektir;
// ona bağlanılmaz, bilgisayarın kendi adreslerinden (own) birine bağlanılır.
func urls(at *net.TCPAddr, own []net.Addr) string {
	if !at.IP.IsUnspecified() {
		return "http://" + at.String()
	}
	text := fmt.Sprintf("http://127.0.0.1:%d", at.Port)
	for _, address := range own {
		if a, ok := address.(*net.IPNet); ok && a.IP.To4() != nil && a.IP.IsGlobalUnicast() {
			text += fmt.Sprintf(", ağdan http://%s:%d", a.IP, at.Port)
		}
	}
	return text
}

// fullAddress, "8080" ve ":8080" yazımlarını yalnızca bu bilgisayarın erişebildiği adrese tamamlar.
func fullAddress(address string) (full string, ok bool) {
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, _ := net.SplitHostPort(address) // bozuk adreste port boş kalır
	_, err := strconv.ParseUint(port, 10, 16)
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port), err == nil
}
