package gotest

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/sandbox"
)

// memo, bir işin son çıktısının saklandığı dosyadır. Go da test sonuçlarını saklar ama ona
// sormak her modül için bir go komutu başlatmak demektir; buraya bakmak bir dosya okumaktır.
// Saklanamayan ya da okunamayan sonuç hata değildir: iş yeniden çalıştırılır.
type memo struct {
	file, key string
	inputs    func() string
}

const maxMemo = 1 << 20

func openMemo(job Job) memo {
	cache, err := os.UserCacheDir()
	if job.Inputs == nil || err != nil {
		return memo{}
	}
	name := sha256.Sum256(fmt.Appendf(nil, "%q %q %t", job.Dir, job.Args, job.Alone))
	return memo{filepath.Join(cache, "gogiller", "sonuclar", fmt.Sprintf("%x", name[:12])), key(job.Inputs), job.Inputs}
}

func (m memo) load() (result sandbox.Result, found bool) {
	if m.key == "" {
		return result, false
	}
	data, _ := os.ReadFile(m.file)
	for _, ok := range []bool{true, false} {
		if output, found := strings.CutPrefix(string(data), m.header(ok)); found {
			return sandbox.Result{Output: output, OK: ok}, true
		}
	}
	return result, false
}

// store, testler sürerken bir dosya değiştiyse sonucu saklamaz; hangi koda ait olduğu belli değildir.
func (m memo) store(result sandbox.Result) {
	if m.key != "" && len(result.Output) <= maxMemo && key(m.inputs) == m.key && os.MkdirAll(filepath.Dir(m.file), 0o700) == nil {
		_ = disk.Replace(m.file, []byte(m.header(result.OK)+result.Output))
	}
}

func (m memo) header(ok bool) string { return fmt.Sprintf("%s %t\n", m.key, ok) }

// key, işin girdilerine Go'nun kendisini ve ayarlarını katar.
func key(inputs func() string) string {
	sum := inputs()
	if sum == "" {
		return ""
	}
	hash := sha256.New()
	fmt.Fprintln(hash, sum, runtime.Version())
	for _, variable := range slices.Sorted(slices.Values(os.Environ())) {
		if strings.HasPrefix(variable, "GO") || strings.HasPrefix(variable, "CGO") {
			fmt.Fprintln(hash, variable)
		}
	}
	program, _ := exec.LookPath("go")
	config, _ := os.UserConfigDir()
	cache := os.Getenv("GOCACHE")
	if cache == "" {
		cache, _ = os.UserCacheDir()
		cache = filepath.Join(cache, "go-build")
	}
	// İkincisini `go env -w`, üçüncüsünü `go clean -testcache` yazar.
	for _, file := range []string{program, filepath.Join(config, "go", "env"), filepath.Join(cache, "testexpire.txt")} {
		if info, err := os.Stat(file); err == nil {
			fmt.Fprintln(hash, file, info.Size(), info.ModTime().UnixNano())
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
