package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/term"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/tutor"
)

// commands, izle'nin tuşlarıdır; terminal yoksa satır olarak yazılırlar.
var commands = map[string]tutor.Command{
	"i": tutor.AskHint, "ı": tutor.AskHint, "h": tutor.AskHint, "ipucu": tutor.AskHint,
	"l": tutor.AskList, "liste": tutor.AskList,
	"s": tutor.Postpone, "sonra": tutor.Postpone,
	"q": tutor.Quit, "yeter": tutor.Quit, "\x03": tutor.Quit, "\x04": tutor.Quit, "\x1b": tutor.Quit,
	"\r": tutor.Redraw, "": tutor.Redraw,
}

func watch(ctx context.Context, c *catalog.Catalog, args []string) (err error) {
	var choice catalog.Choice
	switch len(args) {
	case 0:
		_, err = c.Homework()
	case 1:
		choice, err = choose(c, args[0])
	default:
		err = usageError("Tek bir ders ya da görev yaz: go tool defter izle 5/2")
	}
	if err != nil {
		return err
	}
	typed := make(chan tutor.Command)
	screen := tutor.Screen{
		Out: os.Stdout, Commands: typed, Fresh: "\n" + strings.Repeat("-", 78) + "\n",
		Footer: "Kaydettikçe sınarım. Yaz ve Enter'a bas: ipucu, liste, sonra, yeter (Ctrl-C)",
	}
	read := readLines
	if isScreen(os.Stdout) {
		screen.Fresh, screen.Size = "\x1b[H\x1b[2J", screenSize
		if state, err := term.MakeRaw(int(os.Stdin.Fd())); err == nil {
			defer func() { _ = term.Restore(int(os.Stdin.Fd()), state) }()
			screen.Out, read = rawWriter{os.Stdout}, readKeys
			screen.Footer = "Kaydettikçe sınarım.   i ipucu   l liste   s sonraya bırak   q, Ctrl-C çık"
		}
	}
	go read(os.Stdin, typed)
	tutor.Watch(ctx, c.Root, choice, screen)
	return nil
}

// readLines, girdi bitince susar ama izle sürer: onu girdisiz başlatan da kayıtları izlemek ister.
func readLines(in io.Reader, typed chan<- tutor.Command) {
	for lines := bufio.NewScanner(in); lines.Scan(); {
		typed <- commands[strings.ToLower(strings.Trim(lines.Text(), " \t\r\uFEFF"))]
	}
}

// specialKey, ok tuşları ile Alt'lı tuşların gönderdiği dizidir.
var specialKey = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|O?.)`)

func readKeys(in io.Reader, typed chan<- tutor.Command) {
	for buffer := make([]byte, 256); ; {
		n, err := in.Read(buffer)
		if err != nil {
			typed <- tutor.Quit
			return
		}
		for _, key := range strings.ToLower(specialKey.ReplaceAllString(string(buffer[:n]), "")) {
			if command, known := commands[string(key)]; known {
				typed <- command
			}
		}
	}
}

// rawWriter, ham kipteki terminalde satırları yine en soldan başlatır.
type rawWriter struct{ out io.Writer }

func (w rawWriter) Write(p []byte) (int, error) {
	_, err := w.out.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}
