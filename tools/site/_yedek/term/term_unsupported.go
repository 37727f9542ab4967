package term

import (
	"syscall"
	"syscall/js"
)

// terminal, sayfadaki terminaldir (web/src/machine/go.ts); program bir boruya bağlıysa tanımsızdır.
var terminal = js.Global().Get("terminal")

type state struct{ raw bool }

func isTerminal(fd int) bool { return 0 <= fd && fd <= 2 && terminal.Truthy() }

func getState(fd int) (*State, error) {
	if !isTerminal(fd) {
		return nil, syscall.ENOTTY
	}
	return &State{state{terminal.Get("raw").Bool()}}, nil
}

func restore(fd int, to *State) error {
	if !isTerminal(fd) {
		return syscall.ENOTTY
	}
	terminal.Call("setRaw", to.raw)
	return nil
}

func makeRaw(fd int) (*State, error) {
	before, err := getState(fd)
	if err != nil {
		return nil, err
	}
	return before, restore(fd, &State{state{raw: true}})
}

func getSize(fd int) (width, height int, err error) {
	if !isTerminal(fd) {
		return 0, 0, syscall.ENOTTY
	}
	return terminal.Get("columns").Int(), terminal.Get("rows").Int(), nil
}

// Sayfadaki terminal yazılanı gizleyemez.
func readPassword(int) ([]byte, error) { return nil, syscall.ENOSYS }
