package catalog

import "strings"

// note, ipuclari.md'nin bir göreve ayrılmış bölümüdür.
type note struct {
	concepts, hints []string
}

// parseHints, "## ETİKET" bölümlerini okur. Her birinde bir "Kavramlar:" satırı ve
// "### İpucu N" başlıkları vardır.
func parseHints(text string) map[string]note {
	notes := map[string]note{}
	for _, section := range strings.Split("\n"+text, "\n## ")[1:] {
		parts := strings.Split(section, "\n### ")
		label, intro, _ := strings.Cut(parts[0], "\n")
		var n note
		_, concepts, _ := strings.Cut(intro, "Kavramlar:")
		for word := range strings.FieldsSeq(concepts) {
			n.concepts = append(n.concepts, strings.Trim(word, "`,"))
		}
		for _, part := range parts[1:] {
			_, hint, _ := strings.Cut(part, "\n")
			n.hints = append(n.hints, strings.TrimSpace(hint))
		}
		notes[strings.TrimSpace(label)] = n
	}
	return notes
}
