package tutor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/say"
)

// ErrNoLessons, depoda gösterilecek hiçbir ders olmadığını söyler.
var ErrNoLessons = errors.New("hiç ders yok; lessons klasörü yerinde mi?")

// Command, öğrencinin izle'ye verdiği bir komuttur.
type Command int

const (
	Redraw Command = iota
	AskHint
	AskList
	Postpone
	Quit
)

const (
	pollInterval  = 15 * time.Millisecond
	retryInterval = 500 * time.Millisecond // ders yerinde yokken
)

// Screen, izle'nin yazdığı ve komut aldığı yerdir.
type Screen struct {
	Out      io.Writer
	Fresh    string // her yeni ekranın başına yazılır
	Footer   string // sonuna yazılır; komutları anlatır
	Commands <-chan Command
	Size     func() (columns, rows int) // ekran bir terminal değilse nil
}

type watcher struct {
	Screen
	plan
	root    string
	scene   scene
	trouble error // son tur sonuç veremediyse nedeni
	hints   int   // ekrandaki görev için istenen ipucu sayısı
	folders folders

	rounds chan round
	cancel context.CancelFunc
}

type round struct {
	scene scene
	err   error
}

// Watch, her kayıtta yeniden sınar ve görev bitince sıradakine geçer. choice boşsa bütün kursu izler.
// Öğrenci çıkana, ctx bitene ya da ekrana yazılamayana dek sürer.
func Watch(ctx context.Context, root string, choice catalog.Choice, screen Screen) {
	w := &watcher{Screen: screen, root: root}
	if choice.Lesson != nil {
		w.lesson, w.folders = string(choice.Lesson.Game.Module), watchFolders(root, choice.Lesson)
	}
	if choice.Lesson != nil && !choice.Whole {
		w.first, w.focus, w.pinned = choice.Tasks[0].ID, choice.Tasks[0].ID, true
	}
	defer w.stop()
	w.start(ctx, false)
	poll, retry := time.Tick(pollInterval), time.Tick(retryInterval)
	for alive := true; alive; {
		select {
		case <-ctx.Done():
			return
		case command := <-w.Commands:
			alive = command != Quit && w.obey(ctx, command)
		case <-poll:
			if dir := w.folders.changed(); dir != "" {
				w.saved, w.pinned = dir, false
				w.start(ctx, false)
			}
		case <-retry:
			if w.trouble != nil && w.rounds == nil {
				w.start(ctx, false)
			}
		case r := <-w.rounds:
			w.rounds = nil
			alive = ctx.Err() == nil && w.accept(ctx, r)
		}
	}
}

// stop, süren turu yarıda keser ve ardında süreç kalmayana dek bekler.
func (w *watcher) stop() {
	if w.cancel != nil {
		w.cancel()
	}
	if w.rounds != nil {
		<-w.rounds
		w.rounds = nil
	}
}

func (w *watcher) start(ctx context.Context, withList bool) {
	w.stop()
	if w.trouble == nil {
		fmt.Fprintln(w.Out, "Sınanıyor…")
	}
	ctx, w.cancel = context.WithCancel(ctx)
	rounds, p := make(chan round, 1), w.plan
	w.rounds = rounds
	go func() {
		s, err := play(ctx, w.root, p, withList)
		rounds <- round{s, err}
	}()
}

func play(ctx context.Context, root string, p plan, withList bool) (scene, error) {
	c, err := catalog.Load(root)
	if err != nil {
		return scene{}, err
	}
	checker := check.Checker{Catalog: c}
	if withList {
		checker.Reuse = check.ReuseAll
	}
	s, err := p.look(ctx, checker)
	if err != nil || !withList {
		return s, err
	}
	all, err := CheckAll(ctx, checker, s.outcome.Unit.Lesson.Units())
	if err == nil {
		s.list = List(s.outcome.Unit.Lesson.Tasks(), all) + "\nGöreve dönmek için Enter'a bas."
	}
	return s, err
}

// accept, biten turu ekrana getirir.
func (w *watcher) accept(ctx context.Context, r round) (alive bool) {
	if r.err != nil {
		repeated := w.trouble != nil && w.trouble.Error() == r.err.Error()
		w.trouble = r.err
		return repeated || w.draw()
	}
	focus := ""
	if r.scene.task != nil {
		focus = r.scene.task.ID
	}
	if focus != w.focus {
		w.hints, w.pinned = 0, false
	}
	w.scene, w.trouble, w.focus, w.saved = r.scene, nil, focus, ""
	if fresh := watchFolders(w.root, r.scene.outcome.Unit.Lesson); !fresh.same(w.folders) {
		if w.folders = fresh; fresh.touchedSince(r.scene.began) {
			w.start(ctx, false) // ders, biz onu izlemeye başlamadan az önce kaydedilmiş
			return true
		}
	}
	return w.draw()
}

func (w *watcher) obey(ctx context.Context, command Command) (alive bool) {
	switch {
	case w.rounds != nil && w.scene.catalog == nil:
		return true
	case command == AskList:
		w.start(ctx, true)
		return true
	case command == Postpone && w.focus != "":
		w.delayed = append(slices.DeleteFunc(slices.Clone(w.delayed), func(id string) bool { return id == w.focus }), w.focus)
		w.focus, w.pinned, w.hints = "", false, 0
		w.start(ctx, false)
		return true
	case command == AskHint:
		w.hints++
	}
	w.scene.list = ""
	return w.draw()
}

// draw, ekranı yazar. Terminale sığmıyorsa önce görevin metninden kısar: o, öğrencinin açık dosyasında da var.
func (w *watcher) draw() (alive bool) {
	page := w.page(0)
	if w.Size != nil {
		columns, rows := w.Size()
		spare := strings.Count(say.Fold(page, columns), "\n") + 1 - rows
		page = say.Fold(w.page(spare), columns)
	}
	_, err := fmt.Fprint(w.Out, w.Fresh+page)
	return err == nil
}

func (w *watcher) page(spare int) string {
	text := w.scene.text(w.hints, spare)
	if w.trouble != nil {
		text = say.Wrap(say.Text(w.trouble.Error()), 78) + "\n\nDüzelmesini bekliyorum."
	}
	return strings.TrimRight(text, "\n") + "\n\n" + w.Footer + "\n"
}
