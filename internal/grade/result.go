package grade

import (
	"path"
	"time"
)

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

// NoFiles, teslimi bomboş olan öğrencinin her Mark.Detail'inin sonunda yazar.
const NoFiles = "hiç dosya yok"

// Answer, öğrencinin bir alıştırmadaki sonucudur.
type Answer struct {
	Test    string // "TestAlistirma1", "t3", "p"
	Outcome Outcome
	Message string // ilk satırı neden, gerisi testin çıktısı
	Task    string // "05-life/1"
	Code    string // öğrencinin bu göreve yazdığı kod, yardımcılarıyla; dokunmamışsa boş

	observed []observation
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
	Number  string // sınıf listesindeki numarası
	Folder  string // Moodle'ın bu öğrenciye verdiği klasör adı
	Late    bool
	Marks   []Mark
	Notes   []string // tek bir derse ait olmayan uyarılar
	Changes []Change // puanlanan dosyalardan öğretmendekinden farklı olanlar
	Games   []Game
	Similar []Similar
}

// Change, bir dosyanın öğretmendeki ve öğrencideki hâlidir. Yeni bir dosyada Before boştur.
type Change struct{ File, Before, After string }

// Game, öğrencinin kopyalayıp değiştirdiği bir oyundur. Puanı öğretmen gözle verir.
type Game struct {
	Lesson, Place string
	Changes       []Change
	Tests         []GameTest
	Trouble       string // derlenmediyse ya da testleri kaldıysa nedeni
}

// GameTest, böyle bir oyunun yanındaki testlerden biridir.
type GameTest struct {
	Name    string
	Outcome Outcome
	IsNew   bool // kitapta yok; öğrenci yazmış
}

// Similar, bir yanıtın başka birininkine fazla benzediğini söyler. Puanı etkilemez.
type Similar struct {
	Student, Task string // Student, bizim çözümümüz için "_cozumler" olur
	Code          string // onun kodu
}

// Results, bir sınıfın puanlanmasıdır. Bütün karnelerde aynı sütunlar aynı sırayla bulunur; en az bir karne vardır.
type Results struct {
	Cards     []Card
	Date      time.Time
	Seed      uint64
	Generated bool     // üretilmiş girdiler kullanıldı
	HasRoster bool     // -liste verildi
	Unowned   []string // hiçbir öğrenciye bağlanamayan dosyalar
}

// Score, öğrencinin aldığı ve alabileceği puandır.
func (c Card) Score() (score, most int) {
	for _, mark := range c.Marks {
		score, most = score+mark.Score(), most+len(mark.Answers)
	}
	return score, most
}
