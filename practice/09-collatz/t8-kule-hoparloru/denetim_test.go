package talim

import (
	"embed"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	// Herkes bekliyorsa synctest.Test çöker; awaited, o an neyi beklediğimizi söyler.
	var call, awaited string
	defer func() {
		switch r := recover(); {
		case r == nil:
		case !strings.HasPrefix(fmt.Sprint(r), "deadlock"):
			panic(r)
		case !t.Failed():
			t.Errorf("%s: %s", call, awaited)
		}
	}()
	for _, count := range []int{3, 1, 0, 10} {
		call = fmt.Sprintf("tower(%d telsiz)", count)
		trial.Call(t, "%s", call)
		synctest.Test(t, func(t *testing.T) {
			defer trial.Guard(t)
			radios, ends := make([]chan string, count), make([]<-chan string, count)
			for i := range radios {
				radios[i] = make(chan string, 1)
				ends[i] = radios[i]
			}
			awaited = "fonksiyon dönmedi; hoparlörü hiç beklemeden döndürmeliydi."
			speaker := tower(ends)
			for _, news := range []string{"kalktı", "indi"} {
				for i := count - 1; i >= 0; i-- {
					want := fmt.Sprintf("%d. balon %s", i+1, news)
					awaited = fmt.Sprintf("öbürleri susarken %d. telsizden %q geldi ama hoparlörden çıkmadı.", i+1, want)
					radios[i] <- want
					if news == "indi" {
						close(radios[i])
					}
					if got, open := <-speaker; !open {
						t.Fatalf("%s: hoparlör, %q haberini iletmeden kapandı.", call, want)
					} else if got != want {
						t.Fatalf("%s: hoparlörden %q çıktı; beklenen %q", call, got, want)
					}
				}
			}
			awaited = "açık telsiz kalmadı ama hoparlör kapanmadı."
			if got, open := <-speaker; open {
				t.Fatalf("%s: açık telsiz kalmadı ama hoparlörden %q çıktı; kapanmalıydı.", call, got)
			}
			awaited = "hoparlör kapandı ama hâlâ bekleyen bir goroutine var."
		})
	}
	if !t.Failed() && trial.Has(writtenSources, "default") {
		t.Error("Telsizleri sırayla yoklamak işlemciyi yorar; haber gelene kadar bekle.")
	}
}
