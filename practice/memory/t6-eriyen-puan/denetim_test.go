package talim

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

// denetimContext, Done her çağrıldığında haber verir; boşa dönen döngü böyle yakalanır.
type denetimContext struct {
	context.Context
	asked func()
}

func (c denetimContext) Done() <-chan struct{} {
	c.asked()
	return c.Context.Done()
}

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	const ms = time.Millisecond
	seconds := func(d time.Duration) string { return strings.Replace(fmt.Sprint(d.Seconds()), ".", ",", 1) }
	for _, test := range []struct {
		story    string
		gap, end time.Duration // çiftlerin arası; oyunun bittiği an
		pairs    []int
		want     int
		err      error
	}{
		{"0,3. saniyede 80 geliyor, 0,5'te kanal kapanıyor", 300 * ms, 500 * ms, []int{80}, 80, nil},
		{"1,5. saniyede 50 geliyor, 3,2'de kanal kapanıyor", 1500 * ms, 3200 * ms, []int{50}, 47, nil},
		{"0,7 saniye arayla 10, 0, 20, 30 geliyor, 3,4'te kanal kapanıyor", 700 * ms, 3400 * ms, []int{10, 0, 20, 30}, 57, nil},
		{"1,2. saniyede 90 geliyor, 2,5'te ctx iptal ediliyor", 1200 * ms, 2500 * ms, []int{90}, 88, context.Canceled},
		{"çift gelmiyor, 4,5. saniyede ctx'in süresi doluyor", 0, 4500 * ms, nil, -4, context.DeadlineExceeded},
	} {
		call := "melt (" + test.story + ")"
		trial.Call(t, "%s", call)
		// Kabarcığın saati sahtedir: herkes beklerken bir çırpıda ilerler.
		synctest.Test(t, func(t *testing.T) {
			defer trial.Guard(t)
			limit := time.Minute
			if errors.Is(test.err, context.DeadlineExceeded) {
				limit = test.end
			}
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			defer cancel()
			start, pairs := time.Now(), make(chan int, len(test.pairs))
			var turn sync.Mutex // olaylar ayrı goroutine'lerde olur; -race, sırayla olduklarını bundan anlar
			at := func(after time.Duration, event func()) {
				timer := time.AfterFunc(after, func() {
					turn.Lock()
					defer turn.Unlock()
					event()
				})
				t.Cleanup(func() { timer.Stop() })
			}
			for i, points := range test.pairs {
				at(time.Duration(i+1)*test.gap, func() { pairs <- points })
			}
			closeAt := test.end
			if test.err != nil {
				closeAt += 10 * time.Second // ctx'i dinlemeyen döngü de bitsin
			}
			at(closeAt, func() { close(pairs) })
			if errors.Is(test.err, context.Canceled) {
				at(test.end, cancel)
			}
			var turns atomic.Int64
			got, err := melt(denetimContext{ctx, func() {
				if turns.Add(1) > 100_000 {
					t.Fatalf("%s: döngün %s. saniyede takıldı; ne bekliyor ne bitiyor, boşa dönüyor", call, seconds(time.Since(start)))
				}
			}}, pairs)
			if took := time.Since(start); took != test.end {
				t.Fatalf("%s, %s saniye sonra döndü; beklenen %s", call, seconds(took), seconds(test.end))
			}
			if got != test.want || !errors.Is(err, test.err) {
				t.Fatalf("%s = %d, %v; beklenen %d, %v", call, got, err, test.want, test.err)
			}
		})
		if t.Failed() {
			return
		}
	}
}
