package syscall

import (
	"runtime"
	"syscall/js"
)

// js/wasm'de tanımlı olmayan sinyaller. Tarayıcıda hiç gelmezler; onları bekleyen program yine de derlenmeli.
const (
	SIGHUP Signal = SIGTERM + 1 + iota
	SIGPIPE
	SIGALRM
	SIGABRT
)

// Sonsuz özyinelemede tarayıcının yığını Go'nunkinden önce dolar ve program iz bırakmadan kesilir.
// web/src/machine/go.ts o zaman bunu çağırır; çağrı, kesilen goroutine'in yığınında çalışır.
func init() {
	jsFS.Set("traceback", js.FuncOf(func(_ js.Value, args []js.Value) any {
		trace := make([]byte, 1<<16)
		args[0].Invoke(string(trace[:runtime.Stack(trace, false)]))
		Exit(2)
		return nil
	}))
}
