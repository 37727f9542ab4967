// Site, kitabın tarayıcıda çalışan baskısını durağan dosyalar olarak yazar. Kılavuzu docs/site.md'dir.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
	} else if err != nil || flags.NArg() > 0 || *target == "" {
		fmt.Fprint(os.Stderr, "Bayrakları anlayamadım.\n\n", help)
		os.Exit(2)
	}
	chosen, err := chooseParts(*only, *withoutSolutions)
	exitOn(err, 2)
	var listener net.Listener
	if *address != "" { // adres yanlışsa bunu dakikalarca derledikten sonra öğrenme
		listener, err = listen(*address)
		exitOn(err, 1)
	}
	root, err := repo.Root()
	exitOn(err, 1)
	s, err := openSite(root, *target, !*withoutSolutions)
	exitOn(err, 1)
	exitOn(s.build(chosen), 1)
	fmt.Println("Site hazır:", s.dir)
	if listener != nil {
		fmt.Printf("Sunuluyor: %s (durdurmak için Ctrl-C)\n", browserAddress(listener.Addr()))
		exitOn(s.serve(listener), 1)
	}
}

func exitOn(err error, code int) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(code)
	}
}

// chooseParts, -yalniz bayrağının saydığı parçaları verir; bayrak boşsa hepsini.
func chooseParts(only string, withoutSolutions bool) ([]part, error) {
	if only == "" {
		return parts, nil
	}
	var known []string
	for _, p := range parts {
		known = append(known, p.name)
	}
	names := strings.Split(strings.ReplaceAll(only, " ", ""), ",")
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%q diye bir parça yok; parçalar: %s", name, strings.Join(known, ","))
		}
	}
	if withoutSolutions { // önceki baskının çözümleri bu ikisinde kalmış olabilir
		names = append(names, "veri", "sayfalar")
	}
	return slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return !slices.Contains(names, p.name) }), nil
}

// openSite, root'taki kitabı okur ve target klasörünü ona ayırır.
func openSite(root, target string, solutions bool) (s *site, err error) {
	s = &site{dir: target, solutions: solutions}
	if !filepath.IsAbs(target) {
		s.dir = filepath.Join(root, target)
	}
	if s.Catalog, err = catalog.Load(root); err != nil {
		return nil, err
	}
	if s.homework, err = s.Homework(); err != nil {
		return nil, err
	}
	return s, s.claim()
}

func (s *site) build(chosen []part) error {
	for _, p := range chosen {
		fmt.Println("Yazılıyor:", p.name)
		if err := p.write(s); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return writeOffline(s)
}

// write, sitenin içindeki bir dosyayı yazar; name eğik çizgiyle yazılır.
func (s *site) write(name string, data []byte) error {
	file := filepath.Join(s.dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}
