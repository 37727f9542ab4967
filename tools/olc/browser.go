package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/gogiller/tools/internal/repo"
)

// browserReport, web/test/measure.ts'in yazdığıdır. Süreler milisaniyedir.
type browserReport struct {
	Version            string
	First, Kept, Bytes float64
	Megabytes          []int // her sınamadan sonra
	Series             []struct {
		Name            string
		Browser, Native []float64
	}
}

// browser, görev sayfasındaki sınamayı aynı değişiklikten sonraki `go test` ile karşılaştırır.
// SITE ortam değişkeni hazır bir siteyi göstermiyorsa siteyi de derler.
func browser(dir string) error {
	root, err := repo.Root()
	if err != nil {
		return err
	}
	site, results := os.Getenv("SITE"), filepath.Join(dir, "..", "sonuc.json")
	if site == "" {
		site = filepath.Join(dir, "..", "site")
		if _, _, err := timed(command(filepath.Join(root, "tools"), "go", "run", "./site", "-hedef", site)); err != nil {
			return err
		}
	}
	cmd := command(filepath.Join(root, "web"), "node", "--import", "tsx", "test/measure.ts", dir, results)
	cmd.Env = append(cmd.Env, "SITE="+site)
	if _, _, err := timed(cmd); err != nil {
		return err
	}
	data, err := os.ReadFile(results)
	if err != nil {
		return err
	}
	var r browserReport
	if err := json.Unmarshal(data, &r); err != nil {
		return err
	}

	fmt.Println("Chromium", r.Version)
	fmt.Printf("%-28s %.2f sn, %.1f MB\n", "ilk sınama", r.First/1000, r.Bytes/1e6)
	fmt.Printf("%-28s %.2f sn\n", "yeni sayfada ilk sınama", r.Kept/1000)
	for _, s := range r.Series {
		compare(s.Name, durations(s.Browser), durations(s.Native))
	}
	fmt.Printf("%-28s", "bellek, her 10 sınamada")
	for ten := range slices.Chunk(r.Megabytes, 10) {
		fmt.Printf(" %d–%d", slices.Min(ten), slices.Max(ten))
	}
	fmt.Println(" MB")
	return nil
}

func durations(milliseconds []float64) (times []time.Duration) {
	for _, ms := range milliseconds {
		times = append(times, time.Duration(ms*float64(time.Millisecond)))
	}
	return times
}
