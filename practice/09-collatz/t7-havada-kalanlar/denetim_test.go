package talim

import (
	"embed"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	race := func(count int) {
		var balloons []string
		flights := map[string]time.Duration{}
		for i := range count {
			balloons = append(balloons, fmt.Sprint("balon ", i+1))
			flights[balloons[i]] = time.Duration(1+(i+1)%count) * time.Second
		}
		call, want := fmt.Sprintf("winner(%d balon, fly)", count), balloons[count-1]
		trial.Call(t, "%s", call)

		// Kabarcıkta sonsuza dek bekleyen bir goroutine kalırsa synctest.Test çöker.
		returned := false
		defer func() {
			switch r := recover(); {
			case r == nil:
			case !strings.HasPrefix(fmt.Sprint(r), "deadlock"):
				panic(r)
			case returned:
				t.Fatalf("%s: bütün balonlar indi ama hâlâ bekleyen goroutine var; hepsi bitmeliydi.", call)
			default:
				t.Fatalf("%s hiç dönmedi; bütün goroutine'ler bekliyor.", call)
			}
		}()
		synctest.Test(t, func(t *testing.T) {
			defer trial.Guard(t)
			start := time.Now()
			got := winner(balloons, func(balloon string) { time.Sleep(flights[balloon]) })
			returned = true
			if took := time.Since(start); got != want || took != time.Second {
				t.Errorf("%s, %v sonra %q döndürdü; 1s sonra, ilk inen %q ile dönmeliydi.", call, took, got, want)
			}
			time.Sleep(time.Hour)
		})
	}
	for _, count := range []int{1, 2, 5, 150} {
		race(count)
	}
	if trial.Has(writtenSources, "default") {
		trial.Uses(t, writtenSources, "make ( chan string ,", "Birinci, winner daha dinlemeye başlamadan inerse haberi kaybolur.")
	}
}
