package main

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/tools/internal/repo"
)

// rootTest, `go test ./...` komutunu boş derleme önbelleğiyle, tek bir ders değişince
// ve hiçbir şey değişmeyince ölçer. Kütüphaneler indirilmiş sayılır.
func rootTest(dir string) error {
	modules, err := repo.Modules(dir)
	if err != nil {
		return err
	}
	var failure error
	test := func(packages string) time.Duration {
		cmd := command(dir, "go", "test", packages)
		cmd.Env = append(cmd.Env, "GOCACHE="+filepath.Join(dir, "..", "onbellek"))
		elapsed, _, err := timed(cmd)
		failure = errors.Join(failure, err)
		return elapsed
	}
	time.Sleep(3 * time.Second) // Go, az önce yazılmış dosyaları okuyan testin sonucunu saklamaz
	cold := test("./...")

	var edited, unchanged, bare []time.Duration
	for _, module := range modules {
		name := filepath.Join(dir, module, "main.go")
		edit := func() {
			source, err := os.ReadFile(name)
			// Yorum eklemek yetmezdi: derlenen kod değişmezse Go testleri yeniden çalıştırmaz.
			source = fmt.Appendf(source, "\nfunc init() { _ = os.Getenv(%q) }\n", rand.Text())
			failure = errors.Join(failure, err, os.WriteFile(name, source, 0o644))
		}
		edit()
		bare = append(bare, test("./"+module+"/..."))
		edit()
		edited, unchanged = append(edited, test("./...")), append(unchanged, test("./..."))
	}
	if failure != nil {
		return failure
	}
	report("boş önbellekle", []time.Duration{cold})
	report("hiçbir şey değişmeyince", unchanged)
	compare("bir ders değişince", edited, bare)
	return nil
}

// watch, her derste `izle` açıkken bir kaydın sonucunun ekrana gelme süresini ölçer.
func watch(dir string) error {
	modules, err := repo.Modules(dir)
	if err != nil {
		return err
	}
	defter := filepath.Join(dir, "..", "defter.exe")
	if _, _, err := timed(command(dir, "go", "build", "-o", defter, "./cmd/defter")); err != nil {
		return err
	}
	var times, bare []time.Duration
	for _, module := range modules {
		elapsed, err := watchModule(dir, defter, module)
		alone, bareErr := testModule(dir, module)
		if err = errors.Join(err, bareErr); err != nil {
			return fmt.Errorf("%s: %w", module, err)
		}
		times, bare = append(times, elapsed), append(bare, alone)
	}
	compare("kayıttan sonuca", times, bare)
	return nil
}

// crashWith, dersin alıştırmalarını tanınabilir, yepyeni bir iletiyle çökertir.
func crashWith(dir, module string) (mark string, err error) {
	mark = rand.Text()
	blank, err := os.ReadFile(filepath.Join(dir, module, catalog.StartOf("alistirma.go")))
	code := bytes.ReplaceAll(blank, []byte("panic(todo)"), []byte(`panic("`+mark+`")`))
	return mark, errors.Join(err, os.WriteFile(filepath.Join(dir, module, "alistirma.go"), code, 0o644))
}

// testModule, aynı değişiklikten sonra dersin kendi `go test` komutunu ölçer.
func testModule(dir, module string) (time.Duration, error) {
	var times []time.Duration
	for range 4 {
		start := time.Now()
		mark, err := crashWith(dir, module)
		if out, _ := command(dir, "go", "test", "./"+module).Output(); err != nil || !bytes.Contains(out, []byte(mark)) {
			return 0, errors.Join(err, errors.New("go test, çökmeyi göstermedi"))
		}
		times = append(times, time.Since(start))
	}
	return median(times[1:]), nil
}

// watchModule, alıştırmaları çökertir ve çökmenin iletisini bekler.
// İlk kayıt önbelleği ısıtır; sonraki üçünün ortancası döner.
func watchModule(dir, defter, module string) (time.Duration, error) {
	cmd := command(dir, defter, "izle", module+"/1")
	stdout, pipeErr := cmd.StdoutPipe()
	if err := errors.Join(pipeErr, cmd.Start()); err != nil {
		return 0, err
	}
	limit := time.AfterFunc(5*time.Minute, func() { _ = cmd.Process.Kill() })
	defer func() { limit.Reset(0); _ = cmd.Wait() }()

	var times []time.Duration
	lines := bufio.NewScanner(stdout)
	for range 4 {
		start := time.Now()
		mark, err := crashWith(dir, module)
		if err != nil {
			return 0, err
		}
		for !strings.Contains(lines.Text(), mark) {
			if !lines.Scan() {
				return 0, errors.New("izle, sonucu göstermeden bitti")
			}
		}
		times = append(times, time.Since(start))
	}
	return median(times[1:]), nil
}
