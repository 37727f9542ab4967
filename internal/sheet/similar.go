package sheet

import (
	"cmp"
	"slices"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/grade"
)

// Yan yana gösterilen çiftler: bir kümeden en çok pairsInGroup tane, sayfada pairsInPage kadar.
// Her kümenin ilk çifti her durumda gösterilir.
const (
	pairsInGroup = 5
	pairsInPage  = 100
)

// work, birinin bir göreve verdiği yanıttır.
type work struct{ Student, Code string }

// group, bir görevde yanıtları benzerlikle birbirine bağlanan kişilerdir.
type group struct {
	Task     string
	Students []string
	Pairs    [][2]work // kümeyi bağlamaya yeten çiftlerin ilk birkaçı
	IsCut    bool
}

// groups, benzerlikleri kümelere toplar. Aynı yanıtı veren 300 öğrenci 44.850 çift değil, tek bir küme olur.
func groups(cards []grade.Card) []*group {
	type member struct{ task, student string }
	var all []*group
	home := map[member]*group{}
	find := func(task, student string) *group {
		m := member{task, student}
		if home[m] == nil {
			home[m] = &group{Task: task, Students: []string{student}}
			all = append(all, home[m])
		}
		return home[m]
	}
	for _, card := range cards {
		for _, similar := range card.Similar {
			into, from := find(similar.Task, card.Student), find(similar.Task, similar.Student)
			if into == from {
				continue
			}
			if len(from.Students) > len(into.Students) {
				into, from = from, into
			}
			for _, student := range from.Students {
				home[member{similar.Task, student}] = into
			}
			into.Students = append(into.Students, from.Students...)
			into.Pairs = append(append(into.Pairs, from.Pairs...), [2]work{{card.Student, codeOf(card, similar.Task)}, {similar.Student, similar.Code}})
			*from = group{}
		}
	}
	all = slices.DeleteFunc(all, func(g *group) bool { return len(g.Pairs) == 0 })
	slices.SortStableFunc(all, func(a, b *group) int { return cmp.Compare(a.Task, b.Task) })
	for _, g := range all {
		// Bizim çözümümüz kısaltılan listelerde de görünsün.
		toFront(g.Students, func(student string) bool { return student == catalog.Solutions })
		toFront(g.Pairs, func(pair [2]work) bool { return pair[1].Student == catalog.Solutions })
		shown := min(len(g.Pairs), pairsInGroup, max(1, pairsInPage/len(all)))
		g.Pairs, g.IsCut = g.Pairs[:shown], shown < len(g.Pairs)
	}
	return all
}

// toFront, uyan ögeleri sırayı bozmadan öne alır.
func toFront[T any](items []T, matches func(T) bool) {
	front := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !matches(item) })
	copy(items, append(front, slices.DeleteFunc(slices.Clone(items), matches)...))
}

func codeOf(card grade.Card, task string) string {
	for _, mark := range card.Marks {
		for _, answer := range mark.Answers {
			if answer.Task == task {
				return answer.Code
			}
		}
	}
	return ""
}
