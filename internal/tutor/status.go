package tutor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/parallel"
	"example.com/gogiller/internal/say"
)

var (
	signs = map[check.State]string{check.Done: "✓", check.Wrong: "✗", check.Untouched: "·"}
	words = map[check.State]string{check.Done: "tamam", check.Wrong: "yanlış", check.Untouched: "bekliyor"}
)

const homeworkDone = "Ödev bitti! Paketlemek için: go tool defter teslim"

// Outcomes, sınanmış birimlerdir.
type Outcomes map[*catalog.Unit]check.Outcome

// State, birimi sınanmış bir görevin durumudur.
func (all Outcomes) State(task *catalog.Task) check.State { return all[task.Unit].Verdict(task).State }

// CheckAll, birimleri işlemcilere dağıtarak sınar.
func CheckAll(ctx context.Context, c check.Checker, units []*catalog.Unit) (Outcomes, error) {
	outcomes, errs := make([]check.Outcome, len(units)), make([]error, len(units))
	parallel.Each(ctx, len(units), func(i int) { outcomes[i], errs[i] = c.Check(ctx, units[i]) })
	all := Outcomes{}
	for i, unit := range units {
		all[unit] = outcomes[i]
	}
	return all, errors.Join(ctx.Err(), errors.Join(errs...))
}

// Status, kursun derslerini sınar, her birine bir satır yazar ve sıradaki işi söyler.
func Status(ctx context.Context, out io.Writer, c check.Checker, homework []*catalog.Task) error {
	course := c.Course(homework)
	var units []*catalog.Unit
	for _, l := range course {
		units = append(units, l.Units()...)
	}
	all, err := CheckAll(ctx, c, units)
	if err != nil {
		return err
	}
	width := 0
	for _, l := range course {
		width = max(width, utf8.RuneCountInString(l.Name))
	}
	for _, l := range course {
		set := slices.ContainsFunc(homework, func(task *catalog.Task) bool { return task.Unit.Lesson == l })
		fmt.Fprintf(out, "%-*s  %s\n", width, say.Line(l.Name), row(l, all, set))
	}
	fmt.Fprintf(out, "%*s  ✓ tamam   ✗ yanlış   · bekliyor\n", width, "")
	if others := len(c.Lessons) - len(course); others > 0 {
		fmt.Fprintf(out, "\nKopyaların ve kendi modüllerin (%d tane) sayılmadı: go tool defter sina KLASÖR", others)
	}
	fmt.Fprint(out, "\n"+summary(course, all, homework))
	return nil
}

// row, dersin her görevine bir işaret ayırır.
func row(l *catalog.Lesson, all Outcomes, isHomework bool) string {
	var drills, exercises, programs string
	for _, task := range l.Tasks() {
		switch sign := signs[all.State(task)]; task.Kind {
		case catalog.Exercise:
			exercises += sign
		case catalog.Program:
			programs += sign
		default:
			drills += sign
		}
	}
	var cells []string
	add := func(present bool, cell string) {
		if present {
			cells = append(cells, cell)
		}
	}
	add(drills != "", "talim "+drills)
	add(exercises != "", "alıştırma "+exercises)
	add(programs != "", "program "+programs)
	add(isHomework, "ödev")
	add(all[l.Game].NeedsMending(), trouble(all[l.Game]))
	return strings.Join(cells, "  ")
}

func trouble(o check.Outcome) string {
	switch {
	case o.Lost != "":
		return "! dosya kayıp"
	case o.Build != "":
		return "! derlenmiyor"
	case len(o.Broken) > 0:
		return "! oyun bozuk"
	}
	return "! go vet"
}

// summary, sıradaki işi seçer: önce ödevler, sonra kursun sırası. Argümansız izle de oradan başlar.
func summary(course []*catalog.Lesson, all Outcomes, homework []*catalog.Task) string {
	tasks := catalog.Tasks(course)
	text := fmt.Sprintf("%d/%d görev tamam.", all.done(tasks), len(tasks))
	if len(homework) > 0 && all.done(homework) == len(homework) {
		text = homeworkDone + "\n" + text
	}
	for _, task := range slices.Concat(homework, tasks) {
		if o := all[task.Unit]; o.NeedsMending() || all.State(task) != check.Done {
			return fmt.Sprintf("%s\nSıradaki iş (%s): %s\n  go tool defter izle %s\n",
				text, say.Line(task.Unit.Lesson.Name), headline(o, task), Argument(task.ID))
		}
	}
	return text + " Defter doldu, eline sağlık!\n"
}

func headline(o check.Outcome, task *catalog.Task) string {
	switch {
	case o.Lost != "":
		return o.Lost + " silinmiş ya da içi boşalmış."
	case o.Build != "":
		return "Kod derlenmiyor."
	case len(o.Broken) > 0 && o.Unit.IsPractice():
		return "Kendi yazdığın test geçmiyor."
	case len(o.Broken) > 0:
		return "Oyunun kendi testi geçmiyor."
	case o.Vet != "":
		return "go vet bir yanlış buldu."
	case o.Verdict(task).State == check.Wrong:
		return task.Name() + " henüz olmadı."
	}
	return task.Name() + " seni bekliyor."
}

// List, her göreve durumunu gösteren bir satır ayırır.
func List(tasks []*catalog.Task, all Outcomes) string {
	width := 0
	for _, task := range tasks {
		width = max(width, utf8.RuneCountInString(task.ID))
	}
	var text strings.Builder
	for _, task := range tasks {
		state := all.State(task)
		fmt.Fprintf(&text, "%s %-*s  %-8s  %s\n", signs[state], width, say.Line(task.ID), words[state], say.Line(task.Title))
	}
	return text.String()
}
