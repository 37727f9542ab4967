package isatty

import "syscall/js"

// IsTerminal, programın sayfadaki terminalde çalışıp çalışmadığını söyler.
func IsTerminal(fd uintptr) bool { return fd <= 2 && js.Global().Get("terminal").Truthy() }

// IsCygwinTerminal, tarayıcıda hiç doğru olmaz.
func IsCygwinTerminal(uintptr) bool { return false }
