package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// role doluysa test programı testleri çalıştırmaz; sınanan programı oynar.
const role = "SANDBOX_ROL"

func TestMain(m *testing.M) {
	switch os.Getenv(role) {
	case "":
		os.Exit(m.Run())
	case "yankı":
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Fprint(os.Stderr, "bitti")
	case "hata":
		os.Exit(3)
	case "uyku":
		time.Sleep(time.Minute)
	case "sel":
		for range 8 {
			fmt.Print(strings.Repeat("a", MaxOutput/4))
		}
		time.Sleep(time.Minute)
	case "obur":
		// Parça parça ister; tek bir büyük istek sınıra her zaman takılmıyor.
		var pieces [32][]byte
		for i := range pieces {
			pieces[i] = make([]byte, 16<<20)
		}
		runtime.KeepAlive(&pieces)
	case "ebeveyn":
		_, _ = io.Copy(io.Discard, os.Stdin) // Windows'ta iş nesnesine bağlanmayı bekler
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), role+"=uyku")
		if child.Start() != nil {
			os.Exit(1)
		}
		fmt.Print(child.Process.Pid)
	}
}

func playing(t *testing.T, part string) Job {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	// GOCOVERDIR olmazsa -cover ile derlenen program çıktıya bir uyarı ekler.
	env := append(os.Environ(), role+"="+part, "GOCOVERDIR="+t.TempDir(), "GORACE=atexit_sleep_ms=0")
	return Job{Args: []string{self}, Env: env, Timeout: 30 * time.Second}
}

func run(t *testing.T, job Job) Result {
	t.Helper()
	result, err := Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestInput(t *testing.T) {
	job := playing(t, "yankı")
	job.Input = strings.Repeat("çay\n", 50_000) // borunun tamponundan büyük
	if got := run(t, job); !got.OK || got.Stopped != NotStopped || !strings.HasPrefix(got.Output, job.Input+"bitti") {
		t.Errorf("OK = %t, çıktı %.80q; girdinin yankısı ve ardından stderr bekleniyordu", got.OK, got.Output)
	}
}

func TestExitCode(t *testing.T) {
	if got := run(t, playing(t, "hata")); got.OK || got.Stopped != NotStopped {
		t.Errorf("sonuç %+v; program durdurulmadan, hatayla bitmeliydi", got)
	}
}

func TestTimeout(t *testing.T) {
	job := playing(t, "uyku")
	job.Timeout = 200 * time.Millisecond
	if got := run(t, job); got.OK || got.Stopped != TooSlow {
		t.Errorf("sonuç %+v; TooSlow bekleniyordu", got)
	}
}

func TestFlood(t *testing.T) {
	for megabytes, want := range map[int]int{0: MaxOutput, 1: 1 << 20} {
		job := playing(t, "sel")
		job.OutputMB = megabytes
		if got := run(t, job); got.OK || got.Stopped != Flood || len(got.Output) != want {
			t.Errorf("OutputMB %d: Stopped = %v, %d bayt; beklenen Flood, %d bayt", megabytes, got.Stopped, len(got.Output), want)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer time.AfterFunc(100*time.Millisecond, cancel).Stop()
	if got, err := Run(ctx, playing(t, "uyku")); err == nil || got.OK || got.Stopped != NotStopped {
		t.Errorf("Run = %+v, %v; iptal bir hata olarak dönmeliydi", got, err)
	}
}

func TestCannotStart(t *testing.T) {
	job := playing(t, "hata")
	job.Dir = filepath.Join(t.TempDir(), "yok")
	if _, err := Run(t.Context(), job); err == nil || !strings.Contains(err.Error(), "başlatılamadı") {
		t.Errorf("hata %v; programın başlatılamadığı söylenmeliydi", err)
	}
}

func TestChildrenKilled(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("öldürülen torunun bitmesi yalnızca Linux'ta beklenir; başka yerde sonuç zamanlamaya kalır")
	}
	got := run(t, playing(t, "ebeveyn"))
	pid, err := strconv.Atoi(got.Output)
	if err != nil || !got.OK {
		t.Fatalf("sonuç %+v; torunun numarası bekleniyordu", got)
	}
	child, _ := os.FindProcess(pid) // Unix'te hata vermez
	if err := child.Signal(syscall.Signal(0)); !errors.Is(err, os.ErrProcessDone) {
		_ = child.Kill()
		t.Errorf("torun süreç yaşıyor (%v)", err)
	}
}

func TestMemory(t *testing.T) {
	info, _ := debug.ReadBuildInfo()
	if runtime.GOOS != "linux" || slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("sınır Linux'ta sınanır; -race ise kendi başına sınırdan çok bellek ayırır")
	}
	for megabytes, fits := range map[int]bool{0: true, 256: false, 1024: true} {
		job := playing(t, "obur")
		job.MemoryMB = megabytes
		if got := run(t, job); got.OK != fits {
			t.Errorf("MemoryMB %d iken 512 MB isteyen program: OK = %t, çıktı %.200q; beklenen OK = %t", megabytes, got.OK, got.Output, fits)
		}
	}
}
