// Package repo, deponun kökünü ve modüllerini bulur, programlarını derler.
package repo

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"

	"example.com/gogiller/internal/catalog"
)

// Root, çalışma klasöründen yukarı çıkarak deponun kökünü bulur: kök, içinde
// tools/go.mod olan klasördür.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "tools", "go.mod")); err == nil {
			return dir, nil
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", errors.New("deponun kökü bulunamadı: komutu deponun içinde çalıştır")
		}
		dir = parent
	}
}

// Modules, dersleri ve projeleri "lessons/01-bagels" biçiminde, sırayla döndürür.
func Modules(root string) ([]string, error) {
	c, err := catalog.Load(root)
	if err != nil {
		return nil, err
	}
	var modules []string
	for _, l := range c.Course(nil) {
		modules = append(modules, l.Game.Dir)
	}
	return modules, nil
}

// Build, modülü çalışma alanı olmadan derler ve programı outDir'e yazar.
func Build(root, module, outDir string) (binary string, err error) {
	binary, err = filepath.Abs(filepath.Join(outDir, path.Base(module)))
	if err != nil {
		return "", err
	}
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", binary, ".")
	cmd.Dir = filepath.Join(root, filepath.FromSlash(module))
	cmd.Env = append(cmd.Environ(), "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%s derlenemedi: %w\n%s", module, err, out)
	}
	return binary, nil
}
