package main

import (
	"os"

	"golang.org/x/term"

	"example.com/gogiller/internal/say"
)

// screenSize, terminalin şu anki boyutudur; öğrenilemezse 80×24.
func screenSize() (columns, rows int) {
	columns, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || columns == 0 || rows == 0 {
		return 80, 24
	}
	return columns, rows
}

// folding, terminale giden uzun satırları sözcük aralarından böler; boruya ve dosyaya gidene dokunmaz.
type folding struct{ file *os.File }

func (f folding) Write(p []byte) (int, error) {
	text := string(p)
	if columns, _, err := term.GetSize(int(f.file.Fd())); err == nil && columns > 0 {
		text = say.Fold(text, columns)
	}
	_, err := f.file.WriteString(text)
	return len(p), err
}
