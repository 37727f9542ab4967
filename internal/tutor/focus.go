package tutor

import (
	"context"
	"slices"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
)

// plan, izle'nin neye baktığıdır. Katalog her kayıtta yeniden okunduğu için görevleri adlarıyla tutar.
type plan struct {
	lesson  string   // izlenen ders; boşsa bütün kurs
	first   string   // dersin bu görevinden başlanır
	focus   string   // ekrandaki görev
	pinned  bool     // onu öğrenci seçti; bir şey kaydedene dek başkasına geçilmez
	saved   string   // son kaydedilen dosyanın birimi
	delayed []string // öğrencinin sonraya bıraktığı görevler
}

// queue, görevleri ele alınacakları sırayla verir. home, hiç iş kalmayınca izlenecek derstir.
func (p plan) queue(c *catalog.Catalog) (tasks []*catalog.Task, home *catalog.Lesson, err error) {
	if p.lesson != "" {
		choice, err := c.Find(p.lesson)
		if err != nil {
			return nil, nil, err
		}
		at := max(0, slices.IndexFunc(choice.Tasks, func(task *catalog.Task) bool { return task.ID == p.first }))
		tasks, home = slices.Concat(choice.Tasks[at:], choice.Tasks[:at]), choice.Lesson
	} else {
		homework, err := c.Homework()
		if err != nil {
			return nil, nil, err
		}
		course := c.Course(homework)
		if len(course) == 0 {
			return nil, nil, ErrNoLessons
		}
		tasks, home = slices.Concat(homework, catalog.Tasks(course)), course[len(course)-1]
	}
	slices.SortStableFunc(tasks, func(a, b *catalog.Task) int { return slices.Index(p.delayed, a.ID) - slices.Index(p.delayed, b.ID) })
	return tasks, home, nil
}

// look, gösterilecek görevi bulur: öğrencinin üstünde çalıştığını, o bittiyse ilk açık olanı.
func (p plan) look(ctx context.Context, c check.Checker) (scene, error) {
	s := scene{catalog: c.Catalog, began: time.Now()}
	if p.focus != "" {
		if _, err := c.Find(p.focus); err != nil {
			return s, err // klasörü bir an için yerinde yok; başka derse geçmeyelim
		}
	}
	tasks, home, err := p.queue(c.Catalog)
	if err != nil {
		return s, err
	}
	rank := func(task *catalog.Task) int {
		saved, focused := task.Dir == p.saved, task.ID == p.focus
		return slices.Index([]bool{saved && focused, saved, focused, true}, true)
	}
	slices.SortStableFunc(tasks, func(a, b *catalog.Task) int { return rank(a) - rank(b) })

	all := Outcomes{}
	for _, task := range tasks {
		if _, checked := all[task.Unit]; !checked {
			if all[task.Unit], err = c.Check(ctx, task.Unit); err != nil {
				return s, err
			}
		}
		o := all[task.Unit]
		if v := o.Verdict(task); v.State == check.Done && !o.NeedsMending() {
			if task.ID == p.focus {
				s.finished = &v
			}
			continue
		}
		s.outcome, s.task = o, task
		if homework, _ := c.Homework(); s.finished != nil && slices.Contains(homework, s.finished.Task) {
			s.handIn = all.done(homework) == len(homework)
		}
		if !p.pinned {
			s.task = p.busiest(o, task)
		}
		s.outcome, err = c.Symptom(ctx, o)
		return s, err
	}
	if s.outcome = all[home.Game]; s.outcome.Unit == nil {
		s.outcome, err = c.Check(ctx, home.Game)
	}
	return s, err
}

// busiest, aynı dosyadaki görevlerden öğrencinin elinin değdiğini seçer.
func (p plan) busiest(o check.Outcome, task *catalog.Task) *catalog.Task {
	if blamed := culprit(o); blamed != nil {
		return blamed
	}
	for _, v := range slices.Concat([]check.Verdict{o.Verdict(task)}, o.Verdicts) {
		begun := v.State == check.Wrong || v.State == check.Untouched && len(v.Result.Prints) > 0
		if begun && (v.Task == task || !slices.Contains(p.delayed, v.Task.ID)) {
			return v.Task
		}
	}
	return task
}
