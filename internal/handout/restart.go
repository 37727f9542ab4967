package handout

import (
	"path"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
	"example.com/gogiller/internal/splice"
)

// restartDrill, bir talimin klasöründe yalnızca verilenleri ve öğrencinin dosyasının başlangıç hâlini bırakır.
func (p *Package) restartDrill(task *catalog.Task) {
	file, embedded := task.Files[0], p.Files.Only(func(name string) bool { return within(name, task.Dir) }).Embeds()
	p.leave(task.Dir, func(name string) bool {
		loose := path.Dir(name) == "." && path.Ext(name) != ".go" && name != catalog.HintsFile && !embedded(path.Join(task.Dir, name))
		return loose || name != file && !catalog.IsGiven(name)
	})
	if start := p.Files[path.Join(task.Dir, catalog.StartOf(file))]; start != nil {
		p.replace(path.Join(task.Dir, file), start)
	}
}

// restartGame, öğretmenin çözdüğü alıştırmaları başa döndürür. Eklediği alıştırmalara dokunmaz.
func (p *Package) restartGame(unit *catalog.Unit) {
	file := path.Join(unit.Dir, source.Exercises)
	text, start := p.Files[file], p.Files[path.Join(unit.Dir, catalog.StartOf(source.Exercises))]
	if start == nil {
		return
	}
	theirs, ours := source.Parse(text), source.Parse(start)
	solved, added := false, false
	for _, task := range unit.Tasks {
		added = added || !task.InStart
		if task.InStart && !catalog.SameCode(body(theirs, task.Func), body(ours, task.Func)) {
			text, solved = splice.Reset(text, start, task.Func), true
		}
	}
	if solved && !added {
		text = start
	}
	p.replace(file, text)
	if !catalog.SameCode(text, start) {
		p.warn("%s başlangıç kopyasından farklı; eklediklerin de pakette, bir göz at.", file)
	}
	// Bir çözüm ya da yardımcıları başka bir dosyada da durabilir.
	p.leave(unit.Dir, func(name string) bool {
		if name == source.Exercises || !source.IsCode(name) || path.Dir(name) != "." && path.Base(name) != source.Exercises {
			return false
		}
		names := source.Parse(p.Files[path.Join(unit.Dir, name)]).Names()
		answers := slices.ContainsFunc(unit.Tasks, func(task *catalog.Task) bool { return task.InStart && slices.Contains(names, task.Func) })
		return answers || solved && len(names) > 0 && !p.used(path.Join(unit.Dir, name), names)
	})
}

func body(o source.Outline, name string) []byte {
	decl, _ := o.Find(name)
	return []byte(decl.Text[decl.Body:])
}

// used, file'ın tanımladığı adlardan birinin yanındaki başka bir dosyada geçtiğini söyler.
func (p *Package) used(file string, names []string) bool {
	for other, text := range p.Files {
		if other != file && path.Dir(other) == path.Dir(file) && path.Ext(other) == ".go" {
			words := strings.Fields(source.Tokens(string(text)))
			if slices.ContainsFunc(names, func(name string) bool { return slices.Contains(words, name[strings.Index(name, ".")+1:]) }) {
				return true
			}
		}
	}
	return false
}

func (p *Package) replace(name string, text []byte) {
	if !catalog.SameCode(p.Files[name], text) {
		p.Reset = append(p.Reset, name)
	}
	p.Files[name] = text
}
