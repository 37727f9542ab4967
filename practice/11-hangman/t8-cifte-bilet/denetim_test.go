package talim

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	trial.Call(t, "booth, aynı anda iki istek")
	// Makine ilk bileti basarken durur; ikinci istek tam o sırada gelir.
	var printed atomic.Int32
	printing, resume := make(chan struct{}), make(chan struct{})
	handler := booth(&machine{press: func() {
		if printed.Add(1) == 1 {
			close(printing)
			<-resume
		}
	}})

	type visit struct {
		goroutine string // yığın dökümündeki başlığı: "goroutine 7 "
		done      chan struct{}
		response  *httptest.ResponseRecorder
	}
	arrive := func() visit {
		name, done, response := make(chan string), make(chan struct{}), httptest.NewRecorder()
		go func() {
			defer close(done)
			defer trial.Guard(t)
			stack := make([]byte, 64)
			heading, _, _ := strings.Cut(string(stack[:runtime.Stack(stack, false)]), "[")
			name <- heading
			handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/", nil))
		}()
		return visit{<-name, done, response}
	}
	// stalls, istek bitene ya da states'ten birinde beklemeye geçene dek izler. synctest kilit
	// beklemesini görmez; saate güvenmemek için goroutine'in durumunu yığın dökümünden okuruz.
	stalls := func(v visit, states string) bool {
		waiting, stacks := regexp.MustCompile(`(?m)^`+v.goroutine+`\[(`+states+`)`), make([]byte, 1<<20)
		for {
			runtime.Gosched()
			select {
			case <-v.done:
				return false
			default:
				if waiting.Match(stacks[:runtime.Stack(stacks, true)]) {
					return true
				}
			}
		}
	}

	first := arrive()
	select {
	case <-printing:
	case <-first.done:
		t.Fatalf("İlk istek makineye uğramadan %q yanıtını aldı; numarayı m.issue() vermeli.", first.response.Body)
	}
	second := arrive()
	stalls(second, `sync\.|chan |select|sleep`)
	close(resume)
	<-first.done
	if stalls(second, `sync\.(RW)?Mutex`) {
		t.Fatal("İlk istek biletini alıp gitti ama ikincisi hâlâ bekliyor; sıra ona hiç gelmeyecek.")
	}
	answer := func(v visit) string {
		return fmt.Sprint(v.response.Code, " ", strings.TrimSpace(v.response.Body.String()))
	}
	if a, b := answer(first), answer(second); a != "200 Koltuk 1" || b != "200 Koltuk 2" {
		t.Errorf("İlk bilet basılırken ikinci istek geldi. Yanıtlar %q ve %q; beklenen \"200 Koltuk 1\" ve \"200 Koltuk 2\"", a, b)
	}
}
