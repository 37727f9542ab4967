// Site, kitabın tarayıcıda çalışan baskısını durağan dosyalar olarak yazar. Kılavuzu docs/site.md'dir.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/tools/internal/repo"
)

const help = `Kullanım: go -C tools run ./site [BAYRAKLAR]

  -hedef KLASÖR   sitenin yazılacağı yer; göreliyse köke göre (varsayılan dist/site)
  -sun ADRES      yazdıktan sonra sun: 127.0.0.1:8080
  -cozumsuz       çözümleri siteye koyma
  -yalniz PARÇA   yalnızca bunları yenile: oyunlar,motor,hakem,veri,betikler,sayfalar
`

// site, yazılmakta olan baskıdır.
type site struct {
	*catalog.Catalog
	dir       string // tam yol
	homework  []*catalog.Task
	solutions bool
}

// part, sitenin kendi başına yenilenebilen bir parçasıdır.
type part struct {
	name  string
	write func(*site) error
}

var parts = []part{
	{"oyunlar", writeGames}, {"motor", writeEngine}, {"hakem", writeJudge}, {"veri", writeData}, {"betikler", writeScripts}, {"sayfalar", writePages},
}

func main() {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	target, address := flags.String("hedef", "dist/site", ""), flags.String("sun", "", "")
	withoutSolutions, only := flags.Bool("cozumsuz", false, ""), flags.String("yalniz", "", "")
	if err := flags.Parse(os.Args[1:]); errors.Is(err, flag.ErrHelp) {
		fmt.Print(help)
		return
	} else if err != nil || flags.NArg() > 0 {
		fmt.Fprint(os.Stderr, help)
		os.Exit(2)
	}
	dir, err := build(*target, *only, !*withoutSolutions)
	if err == nil && *address != "" {
		fmt.Printf("Sunuluyor: http://%s/\n", *address)
		server := http.Server{Addr: *address, Handler: http.FileServer(http.Dir(dir)), ReadHeaderTimeout: 10 * time.Second}
		err = server.ListenAndServe()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func build(target, only string, solutions bool) (dir string, err error) {
	root, err := repo.Root()
	if err != nil {
		return "", err
	}
	s := &site{dir: target, solutions: solutions}
	if !filepath.IsAbs(target) {
		s.dir = filepath.Join(root, target)
	}
	if s.Catalog, err = catalog.Load(root); err != nil {
		return "", err
	}
	if s.homework, err = s.Homework(); err != nil {
		return "", err
	}
	for _, p := range parts {
		if only == "" || slices.Contains(strings.Split(only, ","), p.name) {
			if err := p.write(s); err != nil {
				return "", fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	if err := writeOffline(s); err != nil {
		return "", err
	}
	fmt.Println("Site hazır:", s.dir)
	return s.dir, nil
}

// write, sitenin içindeki bir dosyayı yazar; name eğik çizgiyle yazılır.
func (s *site) write(name string, data []byte) error {
	file := filepath.Join(s.dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}
