package tutor

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
)

// Once, seçilen görevleri bir kez sınar; durumlarını ve ilk düzeltilecek şeyi yazar.
// Bozuk bir oyun yalnızca dersin bütünü sorulduysa, vet bulgusu ise her zaman done'ı bozar.
func Once(ctx context.Context, out io.Writer, c check.Checker, choices []catalog.Choice) (done bool, err error) {
	var tasks []*catalog.Task
	var units, whole []*catalog.Unit
	for _, choice := range choices {
		for _, task := range choice.Tasks {
			tasks, units = appendNew(tasks, task), appendNew(units, task.Unit)
		}
		if choice.Whole {
			units, whole = appendNew(units, choice.Lesson.Game), append(whole, choice.Lesson.Game)
		}
	}
	all, err := CheckAll(ctx, c, units)
	if err != nil {
		return false, err
	}
	done = !slices.ContainsFunc(tasks, func(task *catalog.Task) bool { return all.State(task) != check.Done }) &&
		!slices.ContainsFunc(units, func(unit *catalog.Unit) bool {
			return all[unit].Vet != "" || all[unit].NeedsMending() && slices.Contains(whole, unit)
		})
	// Anlatılacak olan ilk bekleyen talimse belirtisi de görünsün.
	if i := slices.IndexFunc(tasks, func(task *catalog.Task) bool { return all.State(task) != check.Done }); i >= 0 {
		if all[tasks[i].Unit], err = c.Symptom(ctx, all[tasks[i].Unit]); err != nil {
			return false, err
		}
	}
	fmt.Fprintln(out, strings.TrimSpace(List(tasks, all)+"\n"+firstAdvice(c.Catalog, tasks, units, all)))
	return done, nil
}

// firstAdvice, önce yanlış olanı, sonra bozuk olanı, en son bekleyeni anlatır.
func firstAdvice(c *catalog.Catalog, tasks []*catalog.Task, units []*catalog.Unit, all Outcomes) string {
	for _, task := range tasks {
		if o := all[task.Unit]; all.State(task) == check.Wrong {
			if blamed := culprit(o); blamed != nil {
				task = blamed
			}
			return Advice(c, o, task)
		}
	}
	for _, unit := range units {
		if all[unit].NeedsMending() && (!unit.IsPractice() || all.State(unit.Tasks[0]) == check.Done) {
			return Advice(c, all[unit], nil)
		}
	}
	for _, task := range tasks {
		if all.State(task) == check.Untouched {
			return Advice(c, all[task.Unit], task)
		}
	}
	if len(tasks) == 1 {
		return Verdict(c, all[tasks[0].Unit].Verdict(tasks[0]), 4)
	}
	return "Hepsi tamam, eline sağlık!"
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
