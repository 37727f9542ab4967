package main

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
)

// drills: <!-- talimler -->
func (b *book) drills(d *directive) (output, error) {
	choice, err := b.catalog.Find(d.dir + "/t")
	if err != nil {
		return output{}, err
	}
	var entries []string
	for _, task := range choice.Tasks {
		entries = append(entries, fmt.Sprintf("**%s.** [%s](../../%s) (%s)\n\n%s",
			task.Label, task.Title, path.Join(task.Dir, task.Files[0]), catalog.KindNames[task.Kind], foldedHints(task)))
	}
	return output{markdown: strings.Join(entries, "\n\n")}, nil
}

// concepts: <!-- kavramlar -->
func (b *book) concepts() output {
	links := map[string][]string{}
	for _, task := range catalog.Tasks(b.catalog.Course(nil)) {
		number, _, _ := strings.Cut(task.Unit.Lesson.Name, "-")
		for _, concept := range task.Concepts {
			links[concept] = append(links[concept], fmt.Sprintf("[%s/%s](../%s)",
				strings.TrimPrefix(number, "0"), task.Label, path.Join(task.Dir, task.Files[0])))
		}
	}
	rows := []string{"| Kavram | Görevler |", "|---|---|"}
	for _, concept := range slices.Sorted(maps.Keys(links)) {
		rows = append(rows, fmt.Sprintf("| `%s` | %s |", concept, strings.Join(links[concept], ", ")))
	}
	return output{markdown: strings.Join(rows, "\n")}
}
