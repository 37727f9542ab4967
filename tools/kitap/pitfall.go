package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// goCommand, go komutunu çalışma alanı olmadan çalıştırır; "# paket" ve indirme satırlarını atar.
func goCommand(dir string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off")
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(goChatter.ReplaceAllString(string(out), "")), err
}

var (
	goChatter  = regexp.MustCompile(`(?m)^(#|go: downloading) .*\n`)
	raceAccess = regexp.MustCompile(`(?m)^.* at 0x\w+ by .*\n(?:  .*\n)*?(  \S+\n +\S*/main\.go:\d+)`)

	// crashDetails, çökme iletisinin makineden makineye değişen yerlerini sabitler.
	crashDetails = []replacement{
		{regexp.MustCompile(`(?m) \+0x[0-9a-f]+$`), ""},
		{regexp.MustCompile(`(?m)^(\S+)\([{0].*\)$`), "$1(...)"},
		{regexp.MustCompile(`\b0x[0-9a-f]{5,}\b`), "0x…"},
		{regexp.MustCompile(`\bgoroutine (?:[2-9]|\d\d+)\b`), "goroutine N"},
		{regexp.MustCompile(`(?m)^ +/\S*?/src/(\S+\.go):\d+$`), "        …/$1"},
	}
)

// pitfall: bir Go bloğu, ardından <!-- tuzak TÜR -->
func (b *book) pitfall(d *directive) (output, error) {
	if len(d.args) != 1 || !slices.Contains([]string{"derlenmez", "calisir", "coker", "vet", "race"}, d.args[0]) {
		return output{}, errors.New("tür şunlardan biri olmalı: derlenmez, calisir, coker, vet, race")
	}
	if !strings.Contains(d.program, "package main") {
		return output{}, errors.New("hemen üstünde package main ile başlayan bir Go bloğu olmalı")
	}
	kind := d.args[0]
	s, err := parseScript(d.steps)
	if err != nil {
		return output{}, err
	}
	dir, err := b.writeProgram(d.dir, d.program)
	if err != nil {
		return output{}, err
	}
	binary := filepath.Join(dir, "tuzak")
	message, err := goCommand(dir, "build", "-buildvcs=false", fmt.Sprint("-race=", kind == "race"), "-o", binary, ".")
	switch {
	case kind == "derlenmez" && err == nil:
		return output{}, errors.New("derlenmemesi gerekiyordu ama derlendi")
	case kind == "derlenmez" && strings.Contains(message, "main.go:"):
		return console("go run .", replaceAll(message, s.replacements)), nil
	case err != nil:
		return output{}, fmt.Errorf("derlenemedi (%w):\n%s", err, message)
	case kind == "vet":
		if message, err = goCommand(dir, "vet", "."); err == nil {
			return output{}, errors.New("go vet bir şey bulmadı")
		}
		return console("go vet .", replaceAll(message, s.replacements)), nil
	}

	s.options.Dir = dir
	s.replacements = slices.Concat([]replacement{{regexp.MustCompile(regexp.QuoteMeta(dir)), "."}}, crashDetails, s.replacements)
	if kind == "race" {
		return showRace(s, binary)
	}
	t, code, err := s.play(binary)
	if err != nil {
		return output{}, err
	}
	text := t.Transcript()
	if kind == "calisir" {
		err = s.checkExit(t, code)
	} else if code != 2 || !strings.Contains(text, "panic: ") && !strings.Contains(text, "fatal error: ") {
		err = fmt.Errorf("çökmesi gerekiyordu ama %d koduyla bitti:\n%s", code, text)
	}
	return console("go run .", replaceAll(text+exitStatus(code), s.replacements)), err
}

// writeProgram, programı geçici bir modüle yazar. Bölümün kütüphaneleri orada da kullanılabilir.
func (b *book) writeProgram(module, program string) (dir string, err error) {
	if dir, err = os.MkdirTemp(b.scratch, "tuzak"); err != nil {
		return "", err
	}
	files := map[string]string{"main.go": program, "go.mod": "module tuzak\n\ngo 1.26.0\n"}
	for _, name := range []string{"go.mod", "go.sum"} {
		if text, err := b.read(path.Join(module, name)); err == nil {
			files[name] = text
		}
	}
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	return dir, err
}

// showRace, yarış raporunun değişmeyen kısmını gösterir: uyarıyı ve çakışan satırları.
// Hangi goroutine'in önce davrandığı ve programın kendi çıktısı her seferinde başkadır.
func showRace(s *script, binary string) (output, error) {
	s.options.Env = append(s.options.Env, "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	for range 20 { // dedektör yalnızca gerçekleşen yarışı görür
		t, code, err := s.play(binary)
		if err != nil {
			return output{}, err
		}
		var places []string
		for _, m := range raceAccess.FindAllStringSubmatch(t.Transcript(), 2) {
			places = append(places, replaceAll(m[1], s.replacements))
		}
		if len(places) > 0 {
			slices.Sort(places)
			return console("go run -race .", "==================\nWARNING: DATA RACE\n…\n"+
				strings.Join(slices.Compact(places), "\n…\n")+"\n…"+exitStatus(code)), nil
		}
	}
	return output{}, errors.New("yarış dedektörü bir şey bulmadı")
}
