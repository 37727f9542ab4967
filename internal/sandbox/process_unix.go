//go:build unix

package sandbox

import (
	"fmt"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
)

// limit, komutun başına kabuğun ulimit'ini ekler; sınırlar alt süreçlere de geçer.
func limit(job Job) []string {
	script := "ulimit -c 0; ulimit -f 524288; " // çekirdek dökümü yok, dosyalar en çok 256-512 MB
	if runtime.GOOS == "linux" && job.MemoryMB > 0 {
		script += fmt.Sprintf("ulimit -d %d; ", job.MemoryMB<<10)
	}
	// Sistemin sınırı zaten daha darsa ulimit yakınır; o sınır da işimizi görür.
	return append([]string{"/bin/sh", "-c", "{ " + script + `} 2>/dev/null; exec "$@"`, "sh"}, job.Args...)
}

// running, başlattığımız ve henüz bitmemiş süreçlerdir.
var (
	mutex   sync.Mutex
	running = map[int]bool{}
)

// start, programı kendi oturumunda başlatır. killAll, Wait'ten sonra çağrılır.
func start(cmd *exec.Cmd, _ Job) (killAll func(), err error) {
	mutex.Lock()
	defer mutex.Unlock()
	adoptOrphans()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	running[cmd.Process.Pid] = true
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		_ = cmd.Cancel() // grupta kimse kalmamış olabilir
		delete(running, cmd.Process.Pid)
		killOrphans()
	}, nil
}
