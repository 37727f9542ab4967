package player

// practice/internal/player/launch.go'nun tarayıcıdaki yedeği. Süreç başlatamadığımız için programı
// sayfaya, başka bir worker'da başlattırırız; öbür uç web/src/judge/relay.ts'tir.

import (
	"bufio"
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

type program struct {
	in   io.WriteCloser
	out  io.Reader
	wait func() int
	kill func()
}

const variable = "GOGILLER_PROGRAM"

// Main, bir programın TestMain'idir.
func Main(m *testing.M, main func()) {
	if os.Getenv(variable) == "" {
		os.Exit(m.Run())
	}
	tell("ready")
	go trial.Watch(context.Background(), "", false) // uzun bir oyun yavaş bir telefonda 10 saniyeyi aşar; susanı denetim durdurur
	main()
	os.Exit(0)
}

// tell, sayfaya bir satır yazar: bir işaret, bir fiil ve onaltılık yazılmış alanlar.
func tell(verb string, fields ...string) {
	line := []byte("\x17" + verb)
	for _, field := range fields {
		line = hex.AppendEncode(append(line, ' '), []byte(field))
	}
	_, _ = syscall.Write(2, append(line, '\n')) // testing, os.Stderr'i başka yere çevirir
}

// page, sayfanın aynı biçimdeki satırlarıdır. Bir anda tek program çalışır.
var page = bufio.NewReader(os.Stdin)

func hear() (verb string, fields []string) {
	line, err := page.ReadString('\n')
	if err != nil {
		return "exit", []string{"1"}
	}
	words := strings.Split(strings.Trim(line, "\x17\n"), " ")
	for _, word := range words[1:] {
		field, _ := hex.DecodeString(word)
		fields = append(fields, string(field))
	}
	return words[0], fields
}

// remote, sayfada çalışan programdır; yazılanlar onun girdisine gider.
type remote struct {
	ready chan struct{}
	over  bool
	code  int
}

func (r *remote) tell(verb string, fields ...string) {
	if !r.over {
		tell(verb, fields...)
	}
}

func (r *remote) Write(p []byte) (int, error) { r.tell("input", string(p)); return len(p), nil }

func (r *remote) Close() error { r.tell("close"); return nil }

// listen, program bitene dek çıktısını out'a, yazdığı dosyaları da bizim diskimize taşır.
func (r *remote) listen(out io.WriteCloser) {
	defer out.Close()
	for !r.over {
		verb, fields := hear()
		select {
		case r.ready <- struct{}{}:
		default:
		}
		switch verb {
		case "output":
			_, _ = io.WriteString(out, fields[0])
		case "file":
			_ = os.MkdirAll(filepath.Dir(fields[0]), 0o755)
			_ = os.WriteFile(fields[0], []byte(fields[1]), 0o644) // yazılamadıysa denetim onu okuyamadığını söyler
		case "removed":
			_ = os.Remove(fields[0])
		case "exit":
			r.code, _ = strconv.Atoi(fields[0])
			r.over = true
		}
	}
}

func launch(dir string, args []string) (program, error) {
	err := filepath.WalkDir(dir, func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		tell("file", name, string(data))
		return err
	})
	if err != nil {
		return program{}, fmt.Errorf("klasörü okunamadı: %w", err)
	}
	tell("start", append([]string{dir}, args...)...)
	r := &remote{ready: make(chan struct{}, 1)}
	reader, writer := io.Pipe()
	go r.listen(writer)
	// Worker'ın açılması programa tanınan süreden yemesin.
	select {
	case <-r.ready:
	case <-time.After(3 * patience):
	}
	return program{r, reader, func() int { return r.code }, func() { r.tell("kill") }}, nil
}
