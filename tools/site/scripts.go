package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// writeScripts, web/src/entries altındaki her dosyayı betik/ klasörüne paketler.
func writeScripts(s *site) error {
	web := s.Abs("web")
	if err := s.installPackages(); err != nil {
		return err
	}
	entries, err := filepath.Glob(filepath.Join(web, "src", "entries", "*"))
	if err != nil {
		return err
	}
	out := filepath.Join(s.dir, "betik")
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	args := []string{"exec", "--no", "--", "esbuild", "--bundle", "--minify", "--splitting", "--format=esm", "--target=es2022",
		"--log-level=warning", "--loader:.woff2=file", "--chunk-names=[name]-[hash]", "--outdir=" + out}
	return runIn(web, nil, "npm", append(args, entries...)...)
}

// installPackages, web/ klasörünün paketlerini, daha kurulmadılarsa, kurar.
func (s *site) installPackages() error {
	if _, err := exec.LookPath("npm"); err != nil {
		return errors.New("siteyi derlemek için Node.js 20 ve npm gerekir")
	}
	if _, err := os.Stat(s.Abs("web/node_modules")); err == nil {
		return nil
	}
	return runIn(s.Abs("web"), nil, "npm", "ci", "--no-audit", "--no-fund")
}

// runIn, komutu dir'de, ortamına env'i ekleyerek çalıştırır.
func runIn(dir string, env []string, program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}
