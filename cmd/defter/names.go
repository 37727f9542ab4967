package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/tutor"
	"example.com/gogiller/internal/workspace"
)

// choose, odev.txt'deki adları tanır; "." gibi, bulunduğun yere göre bir yolu da.
func choose(c *catalog.Catalog, name string) (catalog.Choice, error) {
	dir, _ := filepath.Abs(name)
	for _, l := range c.Lessons {
		for _, unit := range l.Units() {
			if c.Abs(unit.Dir) == dir {
				name = unit.Dir
			}
		}
		if strings.HasPrefix(name, "./") && c.Abs(l.Game.Dir) == filepath.Dir(dir) {
			name = l.Game.Dir + "/" + filepath.Base(dir) // dersin klasöründe ./2
		}
	}
	choice, err := c.Find(name)
	if err != nil {
		return choice, usageError(err.Error())
	}
	return choice, nil
}

func chooseTask(c *catalog.Catalog, name string) (*catalog.Task, error) {
	choice, err := choose(c, name)
	switch {
	case err != nil:
		return nil, err
	case len(choice.Tasks) == 0:
		return nil, usageError(choice.Lesson.Name + " dersinde hiç görev yok")
	case len(choice.Tasks) > 1:
		return nil, usageError(fmt.Sprintf("Hangi görev? Şöyle yaz: %s. Hepsi için: go tool defter liste", tutor.Argument(choice.Tasks[0].ID)))
	}
	return choice.Tasks[0], nil
}

func findLesson(root, name string) (workspace.Module, error) {
	c, err := catalog.Load(root)
	if err != nil {
		return "", err
	}
	choice, err := choose(c, name)
	if err != nil {
		return "", err
	}
	if !choice.Whole {
		return "", usageError("Görevi değil, dersi yaz: " + choice.Lesson.Name)
	}
	return choice.Lesson.Game.Module, nil
}
