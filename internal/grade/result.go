package grade

import "path"

// Outcome, bir alıştırmanın sonucudur.
type Outcome int

const (
	NotRun    Outcome = iota // ders sınanamadı; nedeni Mark.Problem'dedir
	Untouched                // öğrenci dokunmamış
	Wrong
	Right
)

// Problem, bir dersin neden sınanamadığıdır.
type Problem string

const (
	Missing    Problem = "eksik"
	Ambiguous  Problem = "iki aday"
	Unreadable Problem = "açılamadı"
	NoBuild    Problem = "derlenmedi"
)

// Answer, öğrencinin bir alıştırmadaki sonucudur.
type Answer struct {
	Test    string // "TestAlistirma1", "t3", "p"
	Outcome Outcome
	Message string // ilk satırı neden, gerisi testin çıktısı
}

// Mark, öğrencinin bir dersteki sonucudur.
type Mark struct {
	Lesson  string
	Part    string // talimler için "t", program için "p"; alıştırmalar için boş
	Answers []Answer
	Problem Problem // ders sınandıysa boş
	Detail  string  // Problem'in açıklaması
	Broken  string  // dersin kendi testleri bozulmuşsa çıktıları
	Note    string  // birden çok aday varsa hangisinin puanlandığı; go vet'in buldukları
}

// Title, sütunun başlığıdır ve odev.txt'deki gibi yazılır: "05-life", "05-life/t".
func (m Mark) Title() string { return path.Join(m.Lesson, m.Part) }

// Score, geçen alıştırmaların sayısıdır.
func (m Mark) Score() int {
	score := 0
	for _, answer := range m.Answers {
		if answer.Outcome == Right {
			score++
		}
	}
	return score
}

// Card, bir öğrencinin karnesidir.
type Card struct {
	Student string
	Marks   []Mark
	Notes   []string // tek bir derse ait olmayan uyarılar
}

// Score, öğrencinin aldığı ve alabileceği puandır.
func (c Card) Score() (score, most int) {
	for _, mark := range c.Marks {
		score, most = score+mark.Score(), most+len(mark.Answers)
	}
	return score, most
}
