package clipboard

import (
	"errors"
	"syscall/js"
)

// Panoya worker değil, ancak sayfa ulaşabilir; ona terminal üzerinden sorarız.
var terminal = js.Global().Get("terminal")

func init() { Unsupported = !terminal.Truthy() }

func readAll() (string, error) { return ask(nil) }

func writeAll(text string) error {
	_, err := ask(text)
	return err
}

// Kütüphanenin go.mod dosyası eskidir; any orada tanınmaz.
func ask(text interface{}) (string, error) {
	if Unsupported {
		return "", errors.New("pano yok")
	}
	answers := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) interface{} {
		answers <- args[0]
		return nil
	})
	defer done.Release()
	terminal.Call("clipboard", text, done)
	if answer := <-answers; !answer.IsNull() {
		return answer.String(), nil
	}
	return "", errors.New("tarayıcı panoya izin vermedi")
}
