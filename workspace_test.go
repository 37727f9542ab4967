// Go'da ./... başka bir modülün içine girmez; kökte `go test ./...` demek tek
// başına hiçbir dersi sınamaz. Bu dosya her modülü bulur ve testlerini çalıştırır.
//
//	go test ./...                     hepsi
//	go test -v .                      modülleri tek tek listele
//	go test -run TestModules/05 .     yalnızca adında 05 geçen modül
//	go test ./... -run Alistirma      her modülde yalnızca alıştırmalar
package gogiller

import (
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"testing"

	"example.com/gogiller/internal/roottest"
)

var session *roottest.Session

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if session, err = roottest.Open("TestModules"); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	os.Exit(session.Close(m.Run()))
}

func TestModules(t *testing.T) {
	// Ctrl-C, modüllerde çalışan testleri de bitirsin.
	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	t.Cleanup(stop)
	units, err := session.Load(".")
	if err != nil {
		t.Error(err)
	}
	t.Cleanup(func() { fmt.Print(session.Coverage()) })
	for _, unit := range units {
		t.Run(roottest.Name(unit), func(t *testing.T) {
			t.Parallel()
			text, failed := session.Test(ctx, unit)
			fmt.Fprintln(t.Output(), text)
			if failed {
				t.Fail()
			}
		})
	}
}
