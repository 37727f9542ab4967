package talim

import (
	"fmt"
	"runtime"
	"runtime/pprof"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	// Tek çekirdekte Gosched sırayı öbür yolculara verir: kilitte beklemeyen herkes yazıcıya yetişir.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var printing, printed, sold, served atomic.Int32
	var jammed atomic.Bool
	printTicket = func(string) {
		if printing.Add(1) > 1 {
			jammed.Store(true)
		}
		for range 1000 {
			runtime.Gosched()
		}
		printing.Add(-1)
		printed.Add(1)
	}
	atLock := func() int32 {
		var stacks strings.Builder
		if err := pprof.Lookup("goroutine").WriteTo(&stacks, 2); err != nil {
			t.Fatalf("goroutine'ler sayılamadı: %v", err)
		}
		return int32(strings.Count(stacks.String(), "[sync.Mutex.Lock"))
	}

	const passengers, call = 8, "booth{seats: 3} gişesinde aynı anda 8 sell"
	trial.Call(t, call)
	office, before := &booth{seats: 3}, atLock()
	for i := range passengers {
		go func() {
			defer served.Add(1)
			defer trial.Guard(t)
			if office.sell(fmt.Sprint(i+1, ". yolcu")) {
				sold.Add(1)
			}
		}()
	}
	for gone := served.Load(); gone < passengers; gone = served.Load() {
		if stuck := atLock() - before; gone+stuck == passengers {
			t.Fatalf("%s: %d yolcu kilidin önünde kaldı; kilidi açacak kimse yok.", call, stuck)
		}
		for range 1000 {
			runtime.Gosched()
		}
	}
	if sold.Load() != 3 || printed.Load() != 3 {
		t.Errorf("%s: %d bilet satıldı, %d bilet basıldı; ikisi de 3 olmalıydı.", call, sold.Load(), printed.Load())
	}
	if jammed.Load() {
		t.Errorf("%s: bir bilet basılırken printTicket yeniden çağrıldı; yolcular sıra beklemeliydi.", call)
	}
}
