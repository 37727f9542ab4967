package grade

import (
	"bytes"
	"slices"

	"golang.org/x/mod/modfile"
)

// borrow, other'ın kütüphanelerini bu derse de açar. Öğrenci çalışma alanında
// onları go.mod'a yazmadan kullanabiliyordu; puanlarken de kullanabilmeli.
func (l *lesson) borrow(other *lesson) {
	ours, ourErr := modfile.Parse("go.mod", l.support["go.mod"], nil)
	theirs, theirErr := modfile.Parse("go.mod", other.support["go.mod"], nil)
	if ourErr != nil || theirErr != nil {
		return // bozuk go.mod'u, o ders derlenirken Go söyler
	}
	for _, library := range theirs.Require {
		if !slices.ContainsFunc(ours.Require, func(r *modfile.Require) bool { return r.Mod.Path == library.Mod.Path }) {
			ours.AddNewRequire(library.Mod.Path, library.Mod.Version, false)
		}
	}
	l.support["go.mod"] = modfile.Format(ours.Syntax)
	for line := range bytes.Lines(other.support["go.sum"]) {
		if !bytes.Contains(l.support["go.sum"], line) {
			l.support["go.sum"] = slices.Concat(l.support["go.sum"], []byte("\n"), line)
		}
	}
}
