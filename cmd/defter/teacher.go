package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/roster"
	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/sheet"
	"example.com/gogiller/internal/submission"
)

// class, puanlanacak öğrencilerdir.
type class struct {
	students []submission.Student
	unowned  []string
	roster   *roster.Roster // -liste verilmediyse nil
}

func gradeClass(ctx context.Context, c *catalog.Catalog, args []string) error {
	g, err := parseGrading(args)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "defter-sinif-")
	if err != nil {
		return fmt.Errorf("geçici klasör açılamadı: %s", say.Cause(err))
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	class, err := g.gather(scratch)
	if err != nil {
		return err
	}
	for name := range g.outputs {
		if err := g.checkOutput(c, name, class.students); err != nil {
			return err
		}
	}
	results, err := g.run(ctx, c, class)
	if err != nil {
		return err
	}

	var table strings.Builder
	sheet.Table(&table, results)
	_, err = fmt.Print(table.String())
	errs := []error{written(err)} // biri yazılamasa da öbürleri yazılsın
	for _, name := range outputFlags {
		if file := g.outputs[name]; file != "" {
			errs = append(errs, writeOutput(name, file, results, class.roster))
		}
	}
	return errors.Join(errs...)
}

func (g grading) gather(scratch string) (c class, err error) {
	if g.outputs["gradescope"] != "" {
		c.students = []submission.Student{{Name: filepath.Base(absolute(g.download)), Paths: []string{g.download}}}
		return c, nil
	}
	if c.students, c.unowned, err = submission.Class(g.download, scratch); err != nil || g.roster == "" {
		return c, err
	}
	if c.roster, err = roster.Read(g.roster); err != nil {
		return c, err
	}
	if err := c.roster.Fillable(); err != nil && g.outputs["moodle"] != "" {
		return c, fmt.Errorf("%s: %w", g.roster, err)
	}
	c.students, c.unowned = c.roster.Match(c.students, c.unowned)
	return c, nil
}

func (g grading) run(ctx context.Context, c *catalog.Catalog, class class) (results grade.Results, err error) {
	box, whyNot := sandbox.Open(ctx)
	if whyNot != "" && g.isolate {
		return results, fmt.Errorf("-yalit verildi ama yalıtım kurulamıyor: %s (docs/ogretmen.md)", whyNot)
	}
	grader, err := grade.New(ctx, c, grade.Options{
		Box: box, Timeout: g.timeout, Seed: g.seed, Games: g.outputs["html"] != "" || g.outputs["geri"] != "",
	})
	if err != nil {
		return results, err
	}
	defer grader.Close()
	if whyNot != "" {
		fmt.Fprintf(os.Stderr, "Öğrenci kodu yalıtılmadan çalışacak: %s (docs/ogretmen.md).\n", whyNot)
	}
	if len(class.unowned) > 0 {
		fmt.Fprintln(os.Stderr, say.Line("Kimin olduğu anlaşılamayan dosyalar: "+strings.Join(class.unowned, ", ")))
	}
	fmt.Fprintln(os.Stderr, "Önce senin derslerin sınanıyor…")
	warnings, err := grader.Rehearse(ctx)
	if err != nil {
		return results, err
	}
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, warning)
	}
	done := 0
	results, err = grader.Class(ctx, class.students, func(card grade.Card) {
		done++
		fmt.Fprintf(os.Stderr, "[%d/%d] %s\n", done, len(class.students), card.Student)
	})
	fmt.Fprintln(os.Stderr)
	results.Unowned, results.HasRoster = class.unowned, class.roster != nil
	return results, err
}

func writeOutput(name, file string, results grade.Results, list *roster.Roster) error {
	render := map[string]func(grade.Results) ([]byte, error){
		"csv": sheet.CSV, "json": sheet.JSON, "html": sheet.HTML, "gradescope": sheet.Gradescope,
		"moodle": func(results grade.Results) ([]byte, error) { return list.Worksheet(results.Cards) },
	}[name]
	if name == "geri" {
		pages, err := sheet.Feedback(results)
		if err != nil {
			return err
		} else if !isZip(file) {
			return pages.Write(file)
		}
		render = func(grade.Results) ([]byte, error) { return pages.Zip() }
	}
	data, err := render(results)
	if err != nil {
		return err
	}
	return disk.Replace(file, data)
}
