package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/sheet"
	"example.com/gogiller/internal/submission"
)

// report, istenen bir çıktı dosyasıdır.
type report struct {
	file   string
	render func([]grade.Card) ([]byte, error)
}

func gradeClass(ctx context.Context, c *catalog.Catalog, args []string) error {
	dir, timeout, reports, err := parseGrading(args)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "defter-sinif-")
	if err != nil {
		return fmt.Errorf("geçici klasör açılamadı: %s", say.Cause(err))
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	students, ignored, err := submission.Class(dir, scratch)
	if err != nil {
		return err
	}
	for _, r := range reports {
		if err := checkOutput(r.file, students); err != nil {
			return err
		}
	}
	box, whyNot := sandbox.Open(ctx)
	grader, err := grade.New(ctx, c, grade.Options{Box: box, Timeout: timeout, Seed: 1, Games: true})
	if err != nil {
		return err
	}
	defer grader.Close()
	if whyNot != "" {
		fmt.Fprintf(os.Stderr, "Öğrenci kodu yalıtılmadan çalışacak: %s (docs/ogretmen.md).\n", whyNot)
	}
	if len(ignored) > 0 {
		fmt.Fprintf(os.Stderr, "Klasör ya da zip olmadığı için atlananlar: %s\n", strings.Join(ignored, ", "))
	}

	fmt.Fprintln(os.Stderr, "Önce senin derslerin sınanıyor…")
	warnings, err := grader.Rehearse(ctx)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, warning)
	}
	done := 0
	results, err := grader.Class(ctx, students, func(card grade.Card) {
		done++
		fmt.Fprintf(os.Stderr, "[%d/%d] %s\n", done, len(students), card.Student)
	})
	if err != nil {
		return err
	}
	cards := results.Cards
	fmt.Fprintln(os.Stderr)
	sheet.Table(os.Stdout, cards)

	var errs []error // biri yazılamasa da öbürleri yazılsın
	for _, r := range reports {
		data, err := r.render(cards)
		if err == nil {
			err = disk.Replace(r.file, data)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// checkOutput, yanlış bir çıktı yolunu uzun puanlamadan önce yakalar.
func checkOutput(file string, students []submission.Student) error {
	for _, student := range students {
		for _, top := range student.Paths {
			if rel, err := filepath.Rel(absolute(top), absolute(file)); err == nil && filepath.IsLocal(rel) {
				return fmt.Errorf("%s yazılamıyor: bir öğrencinin teslimini (%s) değiştirirdi", file, student.Name)
			}
		}
	}
	return disk.Writable(file)
}

func absolute(name string) string {
	full, _ := filepath.Abs(name) // çalışma klasörü okunabiliyor; kökü onunla bulduk
	return full
}

// parseGrading, puanla'nın bayraklarını okur; KLASÖR'den sonra da gelebilirler.
func parseGrading(args []string) (dir string, timeout time.Duration, reports []report, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for name, render := range map[string]func([]grade.Card) ([]byte, error){"csv": sheet.CSV, "json": sheet.JSON, "html": sheet.HTML} {
		flags.Func(name, "", func(file string) error {
			reports = append(reports, report{file, render})
			return nil
		})
	}
	limit := flags.String("sure", "10s", "")
	var dirs []string
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return "", 0, nil, usageError(strings.NewReplacer(
				"flag provided but not defined", "Böyle bir bayrak yok",
				"flag needs an argument", "Bu bayrak bir değer ister",
				"bad flag syntax", "Bayrak yanlış yazılmış",
			).Replace(err.Error()))
		}
		if args = flags.Args(); len(args) > 0 {
			dirs, args = append(dirs, args[0]), args[1:]
		}
	}
	if len(dirs) != 1 {
		return "", 0, nil, usageError("Teslimlerin durduğu tek bir klasör yaz: go tool defter puanla ../teslimler")
	}
	if timeout, err = time.ParseDuration(*limit); err != nil {
		timeout, err = time.ParseDuration(*limit + "s") // birimsiz sayı saniyedir
	}
	if err != nil || timeout < 100*time.Millisecond || timeout > time.Hour {
		return "", 0, nil, usageError(fmt.Sprintf("-sure 100ms ile 1h arasında olmalı (30s, 2m); %q değil", say.Clip(*limit, 20)))
	}
	seen := map[string]bool{}
	for _, r := range reports {
		if r.file == "" || seen[absolute(r.file)] {
			return "", 0, nil, usageError("Her çıktıya ayrı bir dosya adı ver")
		}
		seen[absolute(r.file)] = true
	}
	return dirs[0], timeout, reports, nil
}
