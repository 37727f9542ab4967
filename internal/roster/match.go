package roster

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gogiller/internal/submission"
)

// Match, listedeki herkesi listedeki adı ve numarasıyla verir. Kimsenin olmayan ya da iki
// kişiye uyan teslim, nedenini söyleyen bir notla kendi satırında kalır. Sahipsiz dosyalar
// sahipsiz kalır; adı birine uyan, o kişinin notlarında da anılır.
func (r *Roster) Match(students []submission.Student, unowned []string) ([]submission.Student, []string) {
	x := newIndex(r.people)
	rows := make([]submission.Student, len(r.people))
	for i := range r.people {
		r.people[i].handedIn, r.people[i].inDoubt = false, false
	}
	// Moodle her ödevde başka kimlik verir; hiçbiri tutmuyorsa çizelge başka bir ödevindir.
	idsHold := slices.ContainsFunc(students, func(s submission.Student) bool { return r.participant(s) >= 0 })
	for _, s := range students {
		s.Notes = slices.Clone(s.Notes)
		owners, sure := r.owners(x, s.Name)
		if i := r.participant(s); i >= 0 {
			owners, sure = []int{i}, true
		} else if s.Participant != "" && r.isWorksheet() {
			s.Notes = append(s.Notes, "Moodle kimliği ("+s.Participant+") çizelgede yok; çizelge başka bir ödevin ya da grubun olabilir")
			sure = sure && !idsHold
		}
		if !sure {
			rows = append(rows, r.stranger(s, owners, rows))
			continue
		}
		i := owners[0]
		if p := r.people[i]; r.participant(s) < 0 && len(join(words(s.Name))) > len(join(p.words)) && s.Name != p.number {
			s.Notes = append(s.Notes, fmt.Sprintf("%q adlı teslimle eşleşti", s.Name))
		}
		if r.people[i].handedIn {
			s = submission.Merge(rows[i], s)
		} else {
			s.Notes = append(s.Notes, rows[i].Notes...)
		}
		rows[i], r.people[i].handedIn = s, true
	}
	for _, file := range unowned {
		if owners, sure := r.owners(x, file); sure {
			r.people[owners[0]].inDoubt = true
			rows[owners[0]].Notes = append(rows[owners[0]].Notes, fmt.Sprintf("%q onun olabilir ama puanlanmadı", file))
		}
	}
	for i, p := range r.people {
		rows[i].Name, rows[i].Number = p.name, p.number
		if !p.handedIn && !p.inDoubt {
			rows[i].Notes = append(rows[i].Notes, "listede var ama teslimi yok")
		}
	}
	submission.Sort(rows)
	return rows, unowned
}

func (r *Roster) participant(s submission.Student) int {
	return slices.IndexFunc(r.people, func(p person) bool { return p.participant != "" && p.participant == s.Participant })
}

// owners, bu addaki bir teslimin kimlerin olabileceğini verir; sure ise tek kişidir.
func (r *Roster) owners(x index, name string) (people []int, sure bool) {
	parts := words(name)
	named := lookUp(x.names, parts, 1)
	numbered := lookUp(x.numbers, parts, 3)   // "odev1" 1 numaranın değildir
	if len(named) > 1 && len(numbered) == 0 { // adaşları kısa bir numara da ayırır
		tokens := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" _-.", r) })
		for _, i := range named {
			if slices.Contains(tokens, r.people[i].number) && !slices.Contains(parts, "odev") {
				numbered = append(numbered, i)
			}
		}
	}
	if len(numbered) == 1 && slices.Contains(named, numbered[0]) && r.alike(named) {
		return numbered, true
	}
	people = slices.Compact(slices.Sorted(slices.Values(slices.Concat(named, numbered))))
	if len(people) > 0 {
		return people, len(people) == 1
	}
	for i, p := range r.people {
		if p.resembles(parts) {
			people = append(people, i)
		}
	}
	return people, false
}

// alike, bu kişilerin adaş olduğunu söyler.
func (r *Roster) alike(people []int) bool {
	letters := func(i int) []rune { return slices.Sorted(slices.Values([]rune(join(r.people[i].words)))) }
	return !slices.ContainsFunc(people, func(i int) bool { return !slices.Equal(letters(i), letters(people[0])) })
}

// stranger, sahibi belli olmayan teslimin satırını verir ve olası sahiplerinin satırlarına not düşer.
func (r *Roster) stranger(s submission.Student, owners []int, rows []submission.Student) submission.Student {
	if slices.ContainsFunc(r.people, func(p person) bool { return p.name == s.Name }) {
		s.Name += " (eşleşmedi)"
	}
	var labels []string
	for _, i := range owners {
		labels = append(labels, r.people[i].label())
		r.people[i].inDoubt = true
		rows[i].Notes = append(rows[i].Notes, fmt.Sprintf("%q teslimi onun olabilir; ayrı satırda puanlandı", s.Name))
	}
	note := "listede yok"
	if len(owners) > 0 {
		note = "kimin olduğu belli değil: " + strings.Join(labels, " ya da ") + " olabilir"
	}
	s.Notes = append(s.Notes, note)
	return s
}
