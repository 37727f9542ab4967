package handout

import (
	"archive/zip"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/tutor"
)

// receipt, teslimin içindeki görev listesidir; zip'i defter'in yazdığı da ondan anlaşılır.
const receipt = "defter-teslim.txt"

// Work, öğrencinin teslimidir.
type Work struct {
	Package
	List   string // her göreve bir satır
	Undone []*catalog.Task
}

// HandIn, ödev verilen görevleri, ödev yoksa başlanmış olanları sınar ve deponun düzeniyle paketler.
func HandIn(ctx context.Context, c *catalog.Catalog) (*Work, error) {
	homework, err := c.Homework()
	if err != nil {
		return nil, err
	}
	tasks := homework
	if len(homework) == 0 {
		tasks = slices.DeleteFunc(catalog.Tasks(c.Course(nil)), func(task *catalog.Task) bool {
			return !task.Unit.IsPractice() && task.InStart &&
				catalog.SameCode(c.Read(task.Dir, source.Exercises), c.Read(task.Dir, catalog.StartOf(source.Exercises)))
		})
	}
	all, err := tutor.CheckAll(ctx, check.Checker{Catalog: c}, unitsOf(tasks))
	if err != nil {
		return nil, err
	}
	if len(homework) == 0 {
		tasks = slices.DeleteFunc(tasks, func(task *catalog.Task) bool { return all.State(task) == check.Untouched })
	}
	if len(tasks) == 0 {
		return nil, errors.New("teslim edilecek bir şey yok: " + catalog.HomeworkFile + " ödev vermiyor, sen de hiçbir göreve başlamamışsın")
	}

	w := &Work{List: tutor.List(tasks, all)}
	w.Undone = slices.DeleteFunc(slices.Clone(tasks), func(task *catalog.Task) bool { return all.State(task) == check.Done })
	var dirs []string
	for _, unit := range unitsOf(tasks) {
		dirs = append(dirs, unit.Dir)
		if all[unit].NeedsMending() && all[unit].Build == "" {
			w.warn("%s içinde geçmeyen bir test ya da go vet bulgusu var.", unit.Dir)
		}
	}
	if err := w.read(c, dirs); err != nil {
		return nil, err
	}
	for _, l := range c.Lessons {
		if l.Original != nil && slices.Contains(dirs, l.Original.Game.Dir) && !slices.Contains(dirs, l.Game.Dir) {
			w.warn("%s kopyası pakete girmedi; yanıtların %s içinde olmalı.", l.Game.Dir, l.Original.Game.Dir)
		}
	}
	w.Left = slices.DeleteFunc(w.Left, func(name string) bool {
		return strings.HasPrefix(path.Base(name), ".") || !slices.ContainsFunc(dirs, func(dir string) bool { return within(name, dir) })
	})
	w.Files[receipt] = []byte(w.List)
	return w, nil
}

// IsHandIn, dosyanın daha önce paketlenmiş bir teslim olduğunu söyler.
func IsHandIn(file string) bool {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }()
	return slices.ContainsFunc(archive.File, func(entry *zip.File) bool { return entry.Name == receipt })
}
