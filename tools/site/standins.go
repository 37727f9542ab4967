package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// standInDir, tarayıcıda olmayan şeylerin (terminal, pano, sinyal, süreç) yedeklerini tutar.
// Yedekler yalnızca site derlenirken araya girer; dersler tarayıcıdan habersiz kalır.
const standInDir = "tools/site/_yedek"

// patchedModules, standInDir altındaki klasörden, dosyalarını değiştirdiği kütüphaneye.
var patchedModules = [][2]string{
	{"term", "golang.org/x/term"}, {"isatty", "github.com/mattn/go-isatty"}, {"clipboard", "github.com/atotto/clipboard"},
}

var overlay struct {
	sync.Once
	file string
	err  error
}

// wasmGo, dir'de (tam yol ya da köke göre) js/wasm için, yedeklerle ve -trimpath ile çalışacak bir go komutudur.
func (s *site) wasmGo(dir string, args ...string) *exec.Cmd {
	overlay.Do(func() { overlay.file, overlay.err = s.writeOverlay() })
	cmd := exec.Command("go", args...)
	if cmd.Dir = dir; !filepath.IsAbs(dir) {
		cmd.Dir = s.Abs(dir)
	}
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=", `GOFLAGS=-trimpath -buildvcs=false "-overlay=`+overlay.file+`"`)
	if overlay.err != nil {
		cmd.Err = fmt.Errorf("yedekler hazırlanamadı: %w", overlay.err)
	}
	return cmd
}

// standIns, go komutunun göreceği dosyadan onun yerine okuyacağı dosyaya giden tablodur.
func (s *site) standIns() (map[string]string, error) {
	goroot, err := s.askGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	if strings.Contains(filepath.ToSlash(goroot), "golang.org/toolchain@") {
		return nil, errors.New("go komutunun kendi indirdiği sürüme yedek konamıyor; Go 1.26'yı ya da yenisini go.dev/dl adresinden kur")
	}
	ours := s.Abs(standInDir)
	replace := map[string]string{}
	lay := func(from, over string) error {
		return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				replace[filepath.Join(over, name)] = filepath.Join(from, name)
			}
			return err
		})
	}
	if err := lay(filepath.Join(ours, "go"), filepath.Join(goroot, "src")); err != nil {
		return nil, err
	}
	if err := lay(filepath.Join(ours, "player"), s.Abs("practice/internal/player")); err != nil {
		return nil, err
	}

	// Go, modül önbelleğindeki dosyaların üstünü örttürmez. Tersini yaparız: kütüphaneyi bizim
	// klasöre yönlendirir, orada olmayan dosyalarını da önbellekten gösteririz.
	work, err := os.ReadFile(s.Abs("go.work"))
	if err != nil {
		return nil, err
	}
	for _, m := range patchedModules {
		folder, module := filepath.Join(ours, m[0]), m[1]
		answer, err := s.askGo("mod", "download", "-json", module)
		if err != nil {
			return nil, err
		}
		var original struct{ Dir string }
		if err := json.Unmarshal([]byte(answer), &original); err != nil {
			return nil, err
		}
		if err := lay(original.Dir, folder); err != nil {
			return nil, err
		}
		if err := lay(folder, folder); err != nil {
			return nil, err
		}
		work = fmt.Appendf(work, "\nreplace %s => ./%s/%s\n", module, standInDir, m[0])
	}
	replace[s.Abs("go.work")], err = keep(work)
	return replace, err
}

func (s *site) writeOverlay() (string, error) {
	replace, err := s.standIns()
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	return keep(data)
}

// keep, data'yı kullanıcının önbelleğine, içeriğinden gelen bir adla yazar.
func keep(data []byte) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	file := filepath.Join(cache, "gogiller", "yedekler", fmt.Sprintf("%x", sha256.Sum256(data)))
	if old, _ := os.ReadFile(file); string(old) == string(data) {
		return file, nil
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return "", err
	}
	return file, os.WriteFile(file, data, 0o644)
}

// askGo, go komutunun kökte verdiği yanıttır.
func (s *site) askGo(args ...string) (string, error) {
	var problem strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = s.Root, &problem
	cmd.Env = append(cmd.Environ(), "GOWORK=")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, out, &problem)
	}
	return strings.TrimSpace(string(out)), nil
}
