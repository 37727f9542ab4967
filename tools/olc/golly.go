package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gogiller/tools/internal/repo"
)

const (
	gollyPatterns    = "/usr/share/golly/Patterns"
	gollyGenerations = "100" // desenden kopan bir planörün kenardan dolaşmasına yeter
)

// refusals, oyunun iletisinden nedeni bulur; ilk uyan geçerlidir. Hiçbirine uymayan ileti ölçümü bozar.
var refusals = []struct{ message, cause string }{
	{`kuralı "B3/S23:`, "başka türden bir alan"},
	{`kuralı "`, "başka bir kural"},
	{"en çok 8192", "boyut sınırı"},
	{"biçimi Life 1.0", "Life 1.05 ya da 1.06"},
	{"biçimi Macrocell", "Macrocell"},
	{"biçimi MCell", "MCell"},
	{"biçimi gzip", "gzip"},
	{"biçimi zip", "zip"},
	{`.lua" yüklenemedi`, "desen değil, Lua programı"},
}

// golly, Golly ile gelen her dosyayı Hayat Oyunu'na verir: oyun ya nedenini söyleyip reddetmeli
// ya da bgolly'nin aynı alanda bulduğu nüfusu bulmalıdır.
func golly(dir string) error {
	if _, err := exec.LookPath("bgolly"); err != nil {
		return errors.New("bu ölçüm bgolly ile desenlerini ister (Debian'da golly paketi)")
	}
	game, err := repo.Build(dir, "lessons/05-life", dir)
	if err != nil {
		return err
	}
	counts, files := map[string]int{}, 0
	var faults []error
	err = filepath.WalkDir(gollyPatterns, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		outcome, err := playPattern(dir, game, file)
		if err != nil {
			outcome, faults = "TUTMADI", append(faults, fmt.Errorf("%s: %w", file, err))
		}
		counts[outcome]++
		files++
		return nil
	})
	if err != nil || files == 0 {
		return errors.Join(errors.New(gollyPatterns+" altındaki desenler okunamadı"), err)
	}
	fmt.Printf("%d dosya, %s. nesil\n", files, gollyGenerations)
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		fmt.Printf("%4d %s\n", counts[outcome], outcome)
	}
	return errors.Join(faults...)
}

// playPattern, bir dosyanın hangi başlık altında sayılacağını döndürür.
func playPattern(dir, game, file string) (outcome string, err error) {
	out, err := command(dir, game, "-desen", file, "-nesil", gollyGenerations).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		for _, refusal := range refusals {
			if exit.ExitCode() == 1 && bytes.Contains(exit.Stderr, []byte(refusal.message)) {
				return "reddedildi: " + refusal.cause, nil
			}
		}
		return "", fmt.Errorf("beklenmeyen ileti (%w): %s", err, bytes.TrimSpace(exit.Stderr))
	}
	if err != nil {
		return "", err
	}
	// Çıktı, alanın satırları ile "Nesil N, nüfus M" satırıdır.
	width, height := bytes.IndexByte(out, '\n'), bytes.Count(out, []byte("\n"))-1
	got := lastWord(string(out))

	same, outcome, err := onSameGrid(dir, file, width, height)
	if err != nil {
		return "", err
	}
	_, answer, err := timed(command(dir, "bgolly", "-m", gollyGenerations, same))
	if err != nil {
		return "", err
	}
	if want := strings.ReplaceAll(lastWord(answer), ",", ""); got != want {
		return "", fmt.Errorf("%d×%d alanda nüfus %s; bgolly %s diyor", width, height, got, want)
	}
	return outcome, nil
}

var gollyHeader = regexp.MustCompile(`(?m)^x = .*, rule = .*`)

// onSameGrid, bgolly'ye verilecek dosyayı seçer. Kuralı ve alanı dosyadan bgolly'nin kendisi okur; oyunun
// anladığını ona dayatsaydık yanlış okunan kural gizlenirdi. Oyunun alanı yalnızca sınırsız desene eklenir.
func onSameGrid(dir, file string, width, height int) (same, outcome string, err error) {
	same = filepath.Join(dir, "desen.rle")
	if _, _, err := timed(command(dir, "bgolly", "-m", "0", "-o", same, file)); err != nil {
		return "", "", err
	}
	text, err := os.ReadFile(same)
	if err != nil {
		return "", "", err
	}
	if bytes.Contains(gollyHeader.Find(text), []byte(":")) {
		return file, "aynı nüfus: dosyanın istediği alanda", nil
	}
	text = gollyHeader.ReplaceAll(text, fmt.Appendf(nil, "${0}:T%d,%d", width, height))
	return same, "aynı nüfus: oyunun seçtiği alanda", os.WriteFile(same, text, 0o644)
}

func lastWord(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, ' ')+1:]
}
