package catalog

import (
	"cmp"

	"example.com/gogiller/internal/workspace"
)

// Kind, bir görevin türüdür.
type Kind string

// İlk dördü talimlerin türleridir.
const (
	Compile   Kind = "derlet"    // derlenmeyen kodu düzeltmek
	Debug     Kind = "bul"       // hatayı bulmak
	Write     Kind = "yaz"       // bir şeyi baştan tanımlamak
	WriteTest Kind = "sina"      // verilen kodun testini yazmak
	Exercise  Kind = "alistirma" // oyunu genişleten tek bir fonksiyon
	Program   Kind = "program"   // boş bir dosyadan bütün bir program
)

// Task, öğrencinin bir puanlık işidir. Etiketli alanları `liste -json` yazar.
type Task struct {
	ID       string   `json:"id"` // "05-life/2"
	Kind     Kind     `json:"kind"`
	Title    string   `json:"title"`
	Concepts []string `json:"concepts"`
	Dir      string   `json:"dir"`      // köke göre
	Solution string   `json:"solution"` // dosyaları Dir'in üstüne kopyalanınca görevi çözen klasör; yoksa boş

	Label   string   `json:"-"` // dersin içindeki adı: "2"
	Text    string   `json:"-"` // öğrencinin dosyasındaki açıklama, başlığıyla
	Hints   []string `json:"-"` // Markdown
	Files   []string `json:"-"` // öğrencinin değiştirdiği dosyalar, Dir'e göre
	Line    int      `json:"-"` // açıklamanın ilk dosyadaki satırı; orada yoksa 0
	Func    string   `json:"-"` // alıştırmanın fonksiyonu: "mirror", "game.scream"
	InStart bool     `json:"-"` // başlangıç kopyasında da var
	Test    Test     `json:"-"`
	Unit    *Unit    `json:"-"`
}

// Test, bir görevi sınayan fonksiyondur.
type Test struct {
	Name    string // "TestAlistirma2"
	File    string // Dir'e göre; test silinmişse boş
	Package string // dosyanın package satırındaki ad
}

// Name, görevin cümle içindeki adıdır: "Alıştırma 2".
func (t *Task) Name() string {
	switch t.Kind {
	case Exercise:
		return "Alıştırma " + t.Label
	case Program:
		return "Programın"
	}
	return "Talim " + t.Label[1:]
}

// ByLabel, görevleri numaralarına göre sıralar: 2, 10'dan önce gelir.
func ByLabel(a, b *Task) int { return cmp.Or(len(a.Label)-len(b.Label), cmp.Compare(a.Label, b.Label)) }

// Unit, birlikte derlenen ve birlikte sınanan görevlerdir: bir modül ile alıştırmaları,
// tek bir talim ya da bir program.
type Unit struct {
	Lesson *Lesson
	Module workspace.Module
	Dir    string // köke göre
	Tasks  []*Task
}

// IsPractice, birimin tek bir talim ya da program olduğunu söyler.
func (u *Unit) IsPractice() bool { return u.Module == Practice }

// Lesson, bir ders, bir proje ya da bunlardan birinin kopyasıdır.
type Lesson struct {
	Name     string // kitabınkiler için "05-life", öbürleri için klasörün yolu
	Game     *Unit
	Practice []*Unit
	Original *Lesson // kopyaysa aslı
}

// Units, dersin parçalarını öğrencinin onlarla karşılaşacağı sırayla verir.
func (l *Lesson) Units() []*Unit {
	var drills, programs []*Unit
	for _, unit := range l.Practice {
		if unit.Tasks[0].Kind == Program {
			programs = append(programs, unit)
		} else {
			drills = append(drills, unit)
		}
	}
	return append(append(drills, l.Game), programs...)
}

// Tasks, dersin görevlerini sırayla verir.
func (l *Lesson) Tasks() (tasks []*Task) {
	for _, unit := range l.Units() {
		tasks = append(tasks, unit.Tasks...)
	}
	return tasks
}
