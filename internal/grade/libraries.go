package grade

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
)

var requirement = regexp.MustCompile(`(?m)^(?:require)?[ \t]+(\S+) (v\d\S*)`)

// borrow, other'ın kütüphanelerini bu derse de açar. Öğrenci çalışma alanında
// onları go.mod'a yazmadan kullanabiliyordu; puanlarken de kullanabilmeli.
func (l *lesson) borrow(other *lesson) {
	for _, match := range requirement.FindAllSubmatch(other.support["go.mod"], -1) {
		if !bytes.Contains(l.support["go.mod"], append(bytes.Clone(match[1]), " v"...)) {
			l.support["go.mod"] = fmt.Appendf(l.support["go.mod"], "\nrequire %s %s\n", match[1], match[2])
		}
	}
	for line := range bytes.Lines(other.support["go.sum"]) {
		if !bytes.Contains(l.support["go.sum"], line) {
			l.support["go.sum"] = slices.Concat(l.support["go.sum"], []byte("\n"), line)
		}
	}
}
