// olc, docs/olcumler.md'deki bütün ölçümleri yapar. Argüman verilirse yalnızca adı geçenleri yapar.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"example.com/gogiller/tools/internal/repo"
)

// Her ölçüm, deponun kendine ait bir kopyasını alır.
var measurements = map[string]func(dir string) error{
	"test":     rootTest,
	"izle":     watch,
	"durum":    status,
	"hayat":    life,
	"golly":    golly,
	"tarayici": browser,
	"cozucu": func(dir string) error {
		return benchmark(filepath.Join(dir, "projects/fourops/internal/solver"))
	},
	"puanla": func(dir string) error {
		return benchmark(filepath.Join(dir, "tools/sinif"), "-benchtime", "1x")
	},
}

func main() {
	names := os.Args[1:]
	if len(names) == 0 {
		names = []string{"test", "izle", "durum", "hayat", "golly", "cozucu", "puanla", "tarayici"}
	}
	fmt.Printf("%s, %s/%s, %d çekirdek\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, name := range names {
		if err := measure(name); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
			os.Exit(1)
		}
	}
}

func measure(name string) error {
	measurement, ok := measurements[name]
	if !ok {
		return errors.New("böyle bir ölçüm yok; test, izle, durum, hayat, golly, cozucu, puanla ya da tarayici yaz")
	}
	root, err := repo.Root()
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "olc")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	dir := filepath.Join(scratch, "gogiller")
	if err := repo.Copy(root, dir); err != nil {
		return err
	}
	fmt.Printf("\n== %s\n", name)
	return measurement(dir)
}

// command, okurun dir klasöründe yazacağı komuttur.
func command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=")
	return cmd
}

// timed, komutu çalıştırır; baştan sona süresini ve çıktısını döndürür.
func timed(cmd *exec.Cmd) (time.Duration, string, error) {
	start := time.Now()
	out, err := cmd.CombinedOutput()
	if err != nil {
		return 0, "", fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return time.Since(start), string(out), nil
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func report(what string, times []time.Duration) {
	fmt.Printf("%-28s ortanca %.2f sn, en uzun %.2f sn (%d ölçüm)\n", what, median(times).Seconds(), slices.Max(times).Seconds(), len(times))
}

// compare, her dersin süresini aynı dersin tek başına `go test` süresine oranlar.
func compare(what string, times, bare []time.Duration) {
	report(what, times)
	report("dersin kendi go test'i", bare)
	var ratios []float64
	for i := range times {
		ratios = append(ratios, times[i].Seconds()/bare[i].Seconds())
	}
	slices.Sort(ratios)
	fmt.Printf("%-28s ortanca %.2f kat, en çok %.2f kat\n", "oran", ratios[len(ratios)/2], slices.Max(ratios))
}

func benchmark(dir string, args ...string) error {
	cmd := command(dir, "go", append([]string{"test", "-run", "^$", "-bench", ".", "-timeout", "2h"}, args...)...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
