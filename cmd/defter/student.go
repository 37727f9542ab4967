package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/restore"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/tutor"
)

// errUndone, söylenecek her şeyin söylendiğini, yalnızca çıkış kodunun 1 olacağını bildirir.
var errUndone = errors.New("bitmemiş görev var")

func status(ctx context.Context, c *catalog.Catalog) error {
	homework, err := c.Homework()
	if err != nil {
		return err
	}
	if len(c.Course(homework)) == 0 {
		return tutor.ErrNoLessons
	}
	slow := time.AfterFunc(3*time.Second, func() {
		fmt.Fprintln(os.Stderr, "Dersler derleniyor; ilk seferde bir dakika kadar sürebilir…")
	})
	defer slow.Stop()
	return tutor.Status(ctx, os.Stdout, check.Checker{Catalog: c, Reuse: check.ReuseAll}, homework)
}

func list(c *catalog.Catalog, args []string) error {
	names := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "-json" || arg == "--json" })
	asJSON := len(names) < len(args)
	if len(names) > 1 || len(names) == 1 && strings.HasPrefix(names[0], "-") {
		return usageError("liste yalnızca -json bayrağını ve bir ders alır")
	}
	homework, err := c.Homework()
	if err != nil {
		fmt.Fprintln(os.Stderr, say.Text(err.Error())) // ödev okunamasa da görevler listelenebilir
	}
	tasks := catalog.Tasks(c.Course(homework))
	if len(names) == 1 {
		choice, err := choose(c, names[0])
		if err != nil {
			return err
		}
		tasks = choice.Tasks
	}
	if asJSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return written(encoder.Encode(tasks))
	}
	var text strings.Builder
	for _, task := range tasks {
		line := fmt.Sprintf("%-16s %-10s %s", task.ID, task.Kind, task.Title)
		if slices.Contains(homework, task) {
			line += " (ödev)"
		}
		text.WriteString(say.Line(line) + "\n")
	}
	_, err = fmt.Print(text.String())
	return written(err)
}

func checkOnce(ctx context.Context, c *catalog.Catalog, args []string) error {
	if len(args) == 0 {
		return usageError("Sınanacak görevi ya da dersi yaz: go tool defter sina 5/2")
	}
	var choices []catalog.Choice
	for _, name := range args {
		choice, err := choose(c, name)
		if err != nil {
			return err
		}
		choices = append(choices, choice)
	}
	done, err := tutor.Once(ctx, folding{os.Stdout}, check.Checker{Catalog: c}, choices)
	if err == nil && !done {
		return errUndone
	}
	return err
}

func hint(c *catalog.Catalog, args []string) error {
	if len(args) < 1 || len(args) > 2 {
		return usageError("Görevi, istersen ipucunun numarasını da yaz: go tool defter ipucu 5/2 1")
	}
	task, err := chooseTask(c, args[0])
	if err != nil {
		return err
	}
	if len(task.Hints) == 0 {
		return fmt.Errorf("%s için ipucu yazılmamış", task.ID)
	}
	n := 1
	if len(args) == 2 {
		if n, err = strconv.Atoi(args[1]); err != nil || n < 1 || n > len(task.Hints) {
			return usageError(fmt.Sprintf("%s için %d ipucu var; 1 ile %[2]d arasında bir sayı yaz", task.ID, len(task.Hints)))
		}
	}
	fmt.Println(tutor.Hint(task, n))
	if n < len(task.Hints) {
		fmt.Printf("\nYetmezse: go tool defter ipucu %s %d\n", tutor.Argument(task.ID), n+1)
	}
	return nil
}

func showSolution(ctx context.Context, c *catalog.Catalog, args []string) error {
	if len(args) != 1 {
		return usageError("Tek bir görev yaz: go tool defter cozum 5/2")
	}
	task, err := chooseTask(c, args[0])
	if err != nil {
		return err
	}
	text, err := tutor.Solution(c, task)
	if err != nil {
		return err
	}
	outcome, err := check.Checker{Catalog: c}.Check(ctx, task.Unit)
	if err != nil {
		return err
	}
	if outcome.Verdict(task).State != check.Done {
		return fmt.Errorf("önce seninki geçsin, sonra karşılaştırırız. Takıldıysan:\n  go tool defter ipucu %s", tutor.Argument(task.ID))
	}
	fmt.Println(text)
	return nil
}

func reset(c *catalog.Catalog, args []string) error {
	if len(args) != 1 {
		return usageError("Tek bir görev ya da ders yaz: go tool defter sifirla 5/2")
	}
	choice, err := choose(c, args[0])
	if err != nil {
		return err
	}
	changed, saved, err := restore.Reset(c, choice.Tasks, time.Now())
	if len(saved) > 0 {
		fmt.Println("Yazdıkların burada duruyor:\n" + say.Indent(say.Text(strings.Join(saved, "\n"))))
	}
	if err != nil {
		return err
	}
	for _, name := range changed {
		fmt.Println("Sıfırlandı:", say.Line(name))
	}
	if len(changed) == 0 {
		fmt.Println("Sıfırlanacak bir şey yok; zaten başlangıçtaki gibi.")
	}
	return nil
}
