package player

import (
	"context"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

// program, çalışan bir programın iki ucudur. Paketin gerisi onu kimin, nasıl başlattığını bilmez.
type program struct {
	in   io.WriteCloser
	out  io.Reader  // çıktı ile hata çıktısı bir arada
	wait func() int // çıktı bitince çağrılır; çıkış kodunu verir
	kill func()
}

// variable ortamda doluysa test programı, testlerin yerine öğrencinin main'ini çalıştırır.
const variable = "GOGILLER_PROGRAM"

// Main, bir programın TestMain'idir.
func Main(m *testing.M, main func()) {
	if os.Getenv(variable) == "" {
		os.Exit(m.Run())
	}
	debug.SetMaxStack(128 << 20)
	go trial.Watch(context.Background(), "", true)
	main()
	os.Exit(0)
}

// launch, test programının ikinci bir kopyasını başlatır; ayrıca bir şey derlemek gerekmez.
func launch(dir string, args []string) (program, error) {
	self, err := os.Executable()
	if err != nil {
		return program{}, err
	}
	cmd := exec.Command(self, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), variable+"=1", "GORACE=atexit_sleep_ms=0")
	in, err := cmd.StdinPipe()
	if err != nil {
		return program{}, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return program{}, err
	}
	cmd.Stderr = cmd.Stdout
	wait := func() int {
		_ = cmd.Wait() // sonucu çıkış kodu söyler
		return cmd.ProcessState.ExitCode()
	}
	kill := func() {
		_ = cmd.Process.Kill()
		_ = out.Close() // programın başlattığı bir süreç boruyu açık tutuyor olabilir
	}
	return program{in, out, wait, kill}, cmd.Start()
}
