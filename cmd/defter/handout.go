package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/handout"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/tutor"
)

func handOut(c *catalog.Catalog, args []string) error {
	rest := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "-gradescope" || arg == "--gradescope" })
	gradescope := len(rest) < len(args)
	if len(rest) != 1 || rest[0] == "" || strings.HasPrefix(rest[0], "-") || gradescope && !isZip(rest[0]) {
		return usageError("Tek bir hedef yaz: dagit ../hafta1, dagit hafta1.zip ya da dagit -gradescope puanlayici.zip")
	}
	target, err := filepath.Abs(disk.Home(rest[0]))
	if err == nil {
		err = vacant(target)
	}
	if err != nil {
		return err
	}
	if rel, err := filepath.Rel(c.Root, target); err == nil && filepath.IsLocal(rel) && !isZip(target) {
		return errors.New("deponun içindeki bir kopyanın dersleri seninkilere karışır; dışarıda bir klasör (../hafta1) ya da bir .zip seç")
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var p *handout.Package
	closing := "Öğrencilerin kopyası hazır."
	if gradescope {
		seed := 1 + rand.Uint64N(999_999_999)
		p, err = handout.Autograder(c, seed)
		closing = fmt.Sprintf("Puanlayıcı hazır; tohumu %d. İçinde çözümler ve gizli testler var, öğrencilere verme.", seed)
	} else {
		p, err = handout.ForStudents(ctx, c)
	}
	if err == nil {
		err = save(p.Files, target)
	}
	if err != nil {
		return err
	}
	tell(p, target)
	fmt.Println(closing)
	return nil
}

func handIn(ctx context.Context, c *catalog.Catalog, args []string) (err error) {
	target := c.Abs("teslim.zip")
	if len(args) > 0 {
		if len(args) > 1 || !isZip(args[0]) || strings.HasPrefix(args[0], "-") {
			return usageError(`teslim en çok bir .zip adı alır; boşluklu adı tırnağa al: teslim "Ad Soyad.zip"`)
		}
		if target, err = filepath.Abs(disk.Home(args[0])); err != nil {
			return err
		}
	}
	if err := vacant(target); err != nil && !handout.IsHandIn(target) {
		return err
	}
	work, err := handout.HandIn(ctx, c)
	if err == nil {
		err = save(work.Files, target)
	}
	if err != nil {
		return err
	}
	fmt.Println(work.List)
	tell(&work.Package, target)
	if len(work.Undone) > 0 {
		fmt.Printf("%d görev henüz bitmedi. Böyle de gönderebilirsin; bitirirsen yeniden paketle.\n  go tool defter izle %s\n",
			len(work.Undone), tutor.Argument(work.Undone[0].ID))
	} else {
		fmt.Println("Hepsi tamam; bu dosyayı öğretmenine gönder.")
	}
	return nil
}

func vacant(target string) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s zaten var; üzerine yazmam, başka bir ad seç", target)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s oluşturulamıyor: %s", target, say.Cause(err))
	}
	return nil
}

// save, dosyaları bir zip ya da klasör olarak yazar; yarım bir paket bırakmaz.
func save(files source.Files, target string) error {
	if isZip(target) {
		data, err := files.Zip()
		if err != nil {
			return err
		}
		return disk.Replace(target, data)
	}
	temp := disk.Beside(target)
	defer func() { _ = os.RemoveAll(temp) }()
	if err := files.Write(temp); err != nil {
		return fmt.Errorf("%s oluşturulamadı: %w", target, err)
	}
	if err := os.Rename(temp, target); err != nil {
		return fmt.Errorf("%s oluşturulamadı: %s", target, say.Cause(err))
	}
	return nil
}

// tell, pakete neyin girmediğini ve neye dikkat edileceğini yazar.
func tell(p *handout.Package, target string) {
	list := func(title string, names []string) {
		if len(names) > 0 {
			fmt.Println(say.Wrap(say.Line(title+": "+strings.Join(slices.Sorted(slices.Values(names)), ", ")), 80))
		}
	}
	list("Pakete girmeyenler", p.Left)
	list("Sende kalan gizli testler", p.Hidden)
	list("Başlangıç hâliyle paketlenenler", p.Reset)
	for _, warning := range p.Warnings {
		fmt.Println("Dikkat:", say.Line(warning))
	}
	fmt.Printf("Yazıldı: %s (%d dosya)\n", say.Line(target), len(p.Files))
}
