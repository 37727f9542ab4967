// Package sandbox, güvenilmeyen bir programı sınırlar içinde çalıştırır ve
// ardında süreç bırakmaz.
package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"time"

	"example.com/gogiller/internal/say"
)

// MaxOutput, Job başka bir şey demedikçe çıktının bayt olarak sınırıdır.
const MaxOutput = 4 << 20

// Stop, bir programı hangi sınırın durdurduğudur.
type Stop int

const (
	NotStopped Stop = iota
	TooSlow
	Flood
)

// Job, çalıştırılacak program ve sınırlarıdır.
type Job struct {
	Args     []string
	Dir      string
	Env      []string
	Input    string
	Timeout  time.Duration
	MemoryMB int // 0 sınırsızdır; macOS'ta uygulanmaz
	OutputMB int
}

// Result, programın nasıl bittiğidir.
type Result struct {
	Output  string // stdout ile stderr bir arada
	OK      bool   // kendiliğinden ve 0 koduyla bitti
	Stopped Stop
}

// Run, işi çalıştırır. Programın kötü bitmesi hata değildir; hata, başlatılamadığını
// ya da ctx'in iptal edildiğini söyler.
func Run(ctx context.Context, job Job) (Result, error) {
	limited, stop := context.WithTimeout(ctx, job.Timeout)
	defer stop()
	output := &capped{limit: cmp.Or(job.OutputMB<<20, MaxOutput), full: stop}
	args := limit(job)
	cmd := exec.CommandContext(limited, args[0], args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = job.Dir, job.Env, output, output
	cmd.WaitDelay = 2 * time.Second // çıktıyı açık tutan bir torun süreç bizi bekletmesin

	var killAll func()
	input, err := cmd.StdinPipe()
	if err == nil {
		killAll, err = start(cmd, job)
	}
	if err != nil {
		return Result{}, fmt.Errorf("%s başlatılamadı: %s", filepath.Base(job.Args[0]), say.Cause(err))
	}
	// Program girdiyi okumadan çıkmış olabilir; sonucu Wait söyler.
	_, _ = io.WriteString(input, job.Input)
	_ = input.Close()
	err = cmd.Wait()
	late := errors.Is(limited.Err(), context.DeadlineExceeded)
	killAll()

	result := Result{Output: string(output.data)}
	switch {
	case output.overflowed:
		result.Stopped = Flood
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		result.OK = true
	case late:
		result.Stopped = TooSlow
	}
	return result, ctx.Err()
}

// capped, limit baytı saklar; fazlası gelirse full'ü çağırır.
type capped struct {
	limit      int
	data       []byte
	overflowed bool
	full       func()
}

func (c *capped) Write(p []byte) (int, error) {
	room := c.limit - len(c.data)
	c.data = append(c.data, p[:min(room, len(p))]...)
	if len(p) > room {
		c.overflowed = true
		c.full()
	}
	return len(p), nil
}
