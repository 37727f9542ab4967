package main

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"example.com/gogiller/internal/catalog"
)

// hints: <!-- ipucu ETİKET -->
func (b *book) hints(d *directive) (output, error) {
	if len(d.args) != 1 {
		return output{}, errors.New("beklenen: ipucu ETİKET")
	}
	choice, err := b.catalog.Find(d.dir + "/" + d.args[0])
	if err != nil {
		return output{}, err
	}
	return output{markdown: foldedHints(choice.Tasks[0])}, nil
}

// foldedHints, her ipucunu bir öncekinin içine katlar; okur onları ancak sırayla açabilir.
func foldedHints(task *catalog.Task) string {
	var text strings.Builder
	for i, hint := range task.Hints {
		fmt.Fprintf(&text, "<details><summary>İpucu %d</summary>\n\n%s\n\n", i+1, hint)
	}
	return text.String() + strings.Repeat("</details>", len(task.Hints))
}

// checkTasks, dersin görevlerinin eksiksiz olduğunu denetler ve başlangıç kopyalarını yeniler.
func (b *book) checkTasks(module, chapter string) {
	choice, err := b.catalog.Find(module)
	if err != nil {
		b.report(module, 1, "%v", err)
		return
	}
	if count := len(choice.Lesson.Game.Tasks); count != 3 {
		b.report(module+"/alistirma.go", 1, "üç alıştırma olmalı; bulunan: %d", count)
	}
	b.checkTaught(path.Join(catalog.Solutions, path.Base(module), "alistirma.go"), module)
	exercises, line := section(chapter, "Alıştırmalar")
	for _, task := range choice.Tasks {
		for what, present := range map[string]bool{
			"açıklaması":                         task.Line > 0,
			"testi":                              task.Test.File != "",
			"çözümü (" + catalog.Solutions + ")": task.Solution != "",
			"kavramları (" + catalog.HintsFile + ")":         len(task.Concepts) > 0,
			"iki ya da üç ipucu (" + catalog.HintsFile + ")": len(task.Hints) == 2 || len(task.Hints) == 3,
		} {
			if !present {
				b.report(path.Join(task.Dir, task.Files[0]), 1, "%s görevinin %s eksik", task.ID, what)
			}
		}
		if !strings.Contains(exercises, foldedHints(task)) {
			b.report(module+"/README.md", line, `"## Alıştırmalar" altında %s görevinin ipuçları yok`, task.ID)
		}
		if task.Unit.IsPractice() && task.Solution != "" {
			for _, file := range b.catalog.Written(task.Solution) {
				b.checkTaught(path.Join(task.Solution, file), module)
			}
		}
		for _, file := range task.Files {
			start := path.Join(task.Dir, catalog.StartOf(file))
			if text, err := b.read(path.Join(task.Dir, file)); err == nil && b.save(start, text) && b.checkOnly {
				b.report(start, 1, "başlangıç kopyası eskimiş; yenilemek için: %s", refreshCommand(module))
			}
		}
	}
}
