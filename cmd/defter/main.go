// Defter, öğrenciye alıştırmalarını gösterir, öğretmene sınıfını puanlar.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/workspace"
)

const help = `Defter: görevlerini izler, takıldığında yol gösterir, sınıfı puanlar.

  go tool defter                      görevlerin durumu ve sıradaki iş
  go tool defter izle [DERS|GÖREV]    her kayıtta sına, bitince sıradakine geç
  go tool defter sina GÖREV|DERS…     bir kez sına; hepsi tamamsa çıkış kodu 0
  go tool defter liste [-json] [DERS] bütün görevler ya da bir dersin görevleri
  go tool defter ipucu GÖREV [N]      görevin N. ipucu (varsayılan 1)
  go tool defter cozum GÖREV          seninki geçince bizim çözümümüz
  go tool defter sifirla GÖREV|DERS   başa dön; yazdıkların yedeklenir
  go tool defter kopyala DERS HEDEF   dersin kendi başına çalışan bir kopyası
  go tool defter onar [KLASÖR]        elle yapılmış kopyaları ve go.work'ü onar
  go tool defter teslim [DOSYA.zip]   ödevini tek bir zip yap
  go tool defter dagit HEDEF          öğrencilerin kopyası: klasör ya da .zip
  go tool defter puanla KLASÖR|ZIP    sınıfı puanla; bayrakları için: puanla -h

DERS: 5, 05, life, 05-life, lessons/05-life ya da memory.
GÖREV: 5/t3 (talim), 5/2 (alıştırma), 5/p (program); 5/t bütün talimlerdir.

Ayrıntılar: docs/ogrenci.md ve docs/ogretmen.md
`

const gradingHelp = `go tool defter puanla [BAYRAKLAR] KLASÖR|ZIP

Moodle'dan, Canvas'tan ya da Teams'ten indirdiğini olduğu gibi ver; her
öğrenciye bir klasör ya da arşiv de olur.

  -liste DOSYA    sınıf listesi (CSV) ya da Moodle'ın not çizelgesi
  -csv DOSYA      Excel için not çizelgesi
  -moodle DOSYA   -liste ile verilen çizelgenin notları doldurulmuş hâli
  -html DOSYA     tek sayfalık sınıf raporu
  -json DOSYA     programlar için sonuçlar
  -geri HEDEF     her öğrenciye kendi sayfası: klasör ya da Moodle için .zip
  -tohum N        üretilen girdileri yineler (varsayılan: her seferinde başka)
  -sure SÜRE      bir göreve tanınan süre: 30s, 2m (varsayılan 10s)
  -yalit          öğrenci kodu yalıtılamıyorsa hiç başlama
  -gradescope DOSYA   KLASÖR tek bir öğrencidir; Gradescope'un results.json'ı

Gradescope'a yüklenecek paket için: go tool defter dagit -gradescope DOSYA.zip
Ayrıntılar: docs/ogretmen.md
`

// usageError, komutun yanlış yazıldığını söyler; çıkış kodu 2 olur.
type usageError string

func (e usageError) Error() string { return string(e) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// Çıktı `head` gibi erken kapanan bir boruya gitse de işimizi bitirip ardımızı toplayalım.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	err := run(ctx, os.Args[1:])
	interrupted := ctx.Err() != nil
	stop()
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
	case interrupted:
		fail(130, "Yarıda kesildi.")
	case errors.Is(err, errUndone):
		os.Exit(1)
	case misused:
		fail(2, err.Error()+" (yardım için: -h)")
	default:
		fail(1, err.Error())
	}
}

func fail(code int, message string) {
	fmt.Fprintln(folding{os.Stderr}, say.Text(message))
	os.Exit(code)
}

func run(ctx context.Context, args []string) error {
	asksHelp := func(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" }
	if slices.ContainsFunc(args, asksHelp) || len(args) > 0 && slices.Contains([]string{"yardim", "yardım", "help"}, args[0]) {
		if args[0] == "puanla" {
			fmt.Print(gradingHelp)
		} else {
			fmt.Print(help)
		}
		return nil
	}
	here, err := os.Getwd()
	root, found := workspace.Above(here, filepath.Join("cmd", "defter"))
	if err != nil || !found {
		return errors.New("GoGiller klasörü bulunamadı; komutu onun içinde çalıştır")
	}
	command := ""
	if len(args) > 0 {
		// Komutlar ASCII'dir ama elin "sına" ya da "çözüm" yazmaya gidebilir.
		command, args = strings.NewReplacer("ı", "i", "ç", "c", "ö", "o", "ü", "u", "ğ", "g").Replace(args[0]), args[1:]
	}
	switch command {
	case "kopyala":
		return copyLesson(root, args)
	case "onar":
		return repair(root, args)
	}
	c, err := catalog.Load(root)
	if err != nil {
		return err
	}
	switch command {
	case "":
		return status(ctx, c)
	case "izle":
		return watch(ctx, c, args)
	case "sina":
		return checkOnce(ctx, c, args)
	case "liste":
		return list(c, args)
	case "ipucu":
		return hint(c, args)
	case "cozum":
		return showSolution(ctx, c, args)
	case "sifirla":
		return reset(c, args)
	case "teslim":
		return handIn(ctx, c, args)
	case "dagit":
		return handOut(c, args)
	case "puanla":
		return gradeClass(ctx, c, args)
	}
	return usageError(fmt.Sprintf("%.40q diye bir komut yok; komutlar: izle, sina, liste, ipucu, cozum, sifirla, kopyala, onar, teslim, dagit, puanla", command))
}

// written, çıktıyı yazarken gelen hatayı açıklar. Okuyanın erken gitmesi (| head) hata değildir.
func written(err error) error {
	const closedPipe = syscall.Errno(232) // EPIPE'ın Windows'taki karşılığı
	if err == nil || errors.Is(err, syscall.EPIPE) || errors.Is(err, closedPipe) {
		return nil
	}
	return errors.New("çıktı yazılamadı: " + say.Cause(err))
}
