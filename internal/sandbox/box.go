package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/gogiller/internal/say"
)

// Box, öğrenci kodunun çalıştığı yerdir. Sıfır değeri yalıtmaz.
type Box struct {
	bwrap []string
}

// Open, bubblewrap'i dener. Yalıtım yapılamıyorsa whyNot nedenini söyler.
func Open(ctx context.Context) (box Box, whyNot string) {
	if runtime.GOOS != "linux" {
		return Box{}, "yalıtım yalnızca Linux'ta var"
	}
	program, err := exec.LookPath("bwrap")
	if err != nil {
		return Box{}, "bubblewrap kurulu değil"
	}
	args := []string{program, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"}
	for dir := range strings.FieldsSeq("/bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/share/zoneinfo") {
		args = append(args, "--ro-bind-try", dir, dir)
	}
	// Eski bubblewrap sürümleri --size bilmez.
	for _, size := range [][]string{{"--size", "67108864"}, nil} {
		box.bwrap = slices.Concat(args, size, []string{"--tmpfs", "/tmp", "--remount-ro", "/dev"})
		probe := Job{Args: slices.Concat(box.bwrap, []string{"/bin/sh", "-c", ":"}), Timeout: 20 * time.Second, MemoryMB: 256}
		result, err := Run(ctx, probe)
		if err == nil && result.OK {
			return box, ""
		}
		if whyNot = result.Output; err != nil {
			whyNot = err.Error()
		}
	}
	return Box{}, "bubblewrap kurulu ama başlayamıyor: " + say.Clip(say.Line(strings.TrimSpace(whyNot)), 300)
}

// Run, işi job.Env dışında neredeyse boş bir ortamla çalıştırır.
// job.Args[0] ile job.Dir, root'a göre
// yollardır. Yalıtım varsa program root'u salt okunur görür; ağı ve diskin
// gerisini hiç görmez.
func (b Box) Run(ctx context.Context, root string, job Job) (Result, error) {
	inside, home := "/defter", "/tmp"
	if b.bwrap == nil {
		var err error
		if home, err = os.MkdirTemp(root, "ev"); err != nil {
			return Result{}, fmt.Errorf("geçici klasör açılamadı: %s", say.Cause(err))
		}
		inside = root
	}
	job.Args = append([]string{filepath.Join(inside, job.Args[0])}, job.Args[1:]...)
	job.Dir = filepath.Join(inside, job.Dir)
	env := []string{"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + home, "TMPDIR=" + home}
	if runtime.GOOS == "windows" {
		system := os.Getenv("SystemRoot")
		env = []string{"SystemRoot=" + system, "PATH=" + filepath.Join(system, "System32")}
		for _, name := range []string{"USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP"} {
			env = append(env, name+"="+home)
		}
	}
	job.Env = append(env, job.Env...)
	if b.bwrap != nil {
		job.Args = slices.Concat(b.bwrap, []string{"--ro-bind", root, inside, "--remount-ro", "/", "--chdir", job.Dir}, job.Args)
		job.Dir = root
	}
	return Run(ctx, job)
}
