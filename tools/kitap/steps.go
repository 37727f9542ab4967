package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const stepsDir = "adimlar"

// Bir adımın ve son adımın kod satırı sınırı.
const maxStep, maxLastStep = 60, 100

func isStep(dir string) bool { return path.Base(path.Dir(dir)) == stepsDir }

// checkSteps, dersin adımlarının küçük, bütün ve bölümün anlattıklarıyla yazılmış olduğunu denetler.
func (b *book) checkSteps(module, chapter string) {
	steps, _ := fs.Glob(os.DirFS(b.root), path.Join(module, stepsDir, "*"))
	most := 4
	if strings.HasPrefix(path.Base(module), "01-") {
		most = 5
	}
	if len(steps) < 2 || len(steps) > most {
		b.report(module+"/README.md", 1, "dersin 2 ile %d arasında adımı olmalı; bulunan: %d", most, len(steps))
	}
	for i, step := range steps {
		file, limit := step+"/main.go", maxStep
		source, err := b.read(file)
		if files, _ := os.ReadDir(b.abs(step)); err != nil || len(files) != 1 || path.Base(step) != fmt.Sprint(i+1) {
			b.report(file, 1, "adımlar 1'den başlayarak numaralanır ve her biri tek bir main.go'dur")
			continue
		}
		if i == len(steps)-1 {
			limit = maxLastStep
		}
		if n := codeLines(source); n > limit {
			b.report(file, 1, "adım %d kod satırı; en çok %d olabilir", n, limit)
		}
		if i == 0 && !strings.Contains(chapter, source) {
			b.report(module+"/README.md", 1, "ilk adım bütünüyle gösterilmeli: <!-- kod %s/1/main.go -->", stepsDir)
		}
		if !strings.Contains(chapter, "go run ./"+step) {
			b.report(module+"/README.md", 1, "%s bölümde hiç çalıştırılmıyor", step)
		}
		b.checkTaught(file, module)
		if err := b.runWithoutInput(step); err != nil {
			b.report(file, 1, "%v", err)
		}
	}
}

// checkTaught, dosyanın yalnızca o bölüme kadar anlatılanları kullandığını denetler.
func (b *book) checkTaught(file, module string) {
	source, _ := b.read(file)
	for _, gap := range b.order.Gaps(source, module) {
		b.report(file, gap.Line, "%s", gap.Message)
	}
}

func codeLines(source string) (count int) {
	for line := range strings.Lines(source) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			count++
		}
	}
	return count
}

func (b *book) runWithoutInput(step string) error {
	binary, err := b.stepBinary(step)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, binary)
	cmd.Dir, cmd.Stderr = filepath.Dir(binary), &complaints
	if err := cmd.Run(); err != nil || complaints.Len() > 0 {
		return errors.Join(errors.New("adım, girdisi kapalıyken düzgünce bitmeli"), err, errors.New(complaints.String()))
	}
	return nil
}

// seeder, adımlar derlenirken math/rand/v2 paketine eklenir. Adımların -tohum bayrağı
// yoktur ama bölümdeki oturumları her yenilemede aynı çıkmalıdır.
const seeder = `package rand

import "syscall"

func init() {
	var seed uint64
	digits, _ := syscall.Getenv("KITAP_TOHUM")
	for _, digit := range digits {
		seed = 10*seed + uint64(digit-'0')
	}
	globalRand = New(NewPCG(seed, 0))
}
`

// stepBinary, adımı boş bir klasörde, tek başına ve bir kez derler.
func (b *book) stepBinary(step string) (string, error) {
	build, _ := b.steps.LoadOrStore(step, sync.OnceValues(func() (string, error) {
		source, err := b.read(step + "/main.go")
		if err != nil {
			return "", err
		}
		dir, err := b.writeProgram(path.Dir(path.Dir(step)), source)
		if err != nil {
			return "", err
		}
		goroot, rootErr := goCommand(dir, "env", "GOROOT")
		added, overlay := filepath.Join(dir, "tohum.txt"), filepath.Join(dir, "overlay")
		config, err := json.Marshal(map[string]map[string]string{"Replace": {filepath.Join(goroot, "src/math/rand/v2/tohum.go"): added}})
		if err = errors.Join(rootErr, err, os.WriteFile(added, []byte(seeder), 0o644), os.WriteFile(overlay, config, 0o644)); err != nil {
			return "", err
		}
		binary := filepath.Join(dir, "adim")
		if message, err := goCommand(dir, "build", "-buildvcs=false", "-ldflags=-s -w", "-overlay", overlay, "-o", binary, "."); err != nil {
			return "", fmt.Errorf("%s tek başına derlenmiyor:\n%s", step, message)
		}
		return binary, nil
	}))
	return build.(func() (string, error))()
}
