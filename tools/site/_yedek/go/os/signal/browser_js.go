package signal

import (
	"syscall"
	"syscall/js"
)

// Ctrl-C'ye basılınca sayfa bunu çağırır; sinyali bekleyen yoksa programı kendisi bitirir.
func init() {
	terminal := js.Global().Get("terminal")
	if !terminal.Truthy() {
		return
	}
	terminal.Set("interrupt", js.FuncOf(func(js.Value, []js.Value) any {
		handlers.Lock()
		wanted := handlers.ref[syscall.SIGINT] > 0
		handlers.Unlock()
		process(syscall.SIGINT)
		return wanted
	}))
}
