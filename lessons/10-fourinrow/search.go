package main

import (
	"math"
	"math/rand/v2"
)

// level, bilgisayarın ne kadar iyi oynayacağını belirler.
type level struct {
	name     string
	nodes    int     // 7×6'lık tahtada bir hamle için en çok kaç konuma bakar
	exact    int     // bu kadar ya da daha az göz kalınca bütçeyi bırakır, sonuna kadar hesaplar
	daydream float64 // hesap yapmayı unutma olasılığı
}

var levels = map[string]level{
	"kolay": {name: "Çırak", nodes: 20, daydream: 0.6},
	"orta":  {name: "Kalfa", nodes: 600, daydream: 0.1},
	"zor":   {name: "Usta", nodes: 600_000, exact: 14},
}

const (
	win      = 1_000_000 // kesin kazanç; hiçbir tahmin bu puana ulaşamaz
	infinity = 2 * win
)

// search, tek bir hamle için yapılan aramadır.
type search struct {
	board *board
	nodes int   // daha kaç konuma bakabiliriz
	order []int // karıştırılmış sütunlar: eşit hamlelerden hangisinin seçileceğini şans belirler

	quads   []*quad                   // tahtaya sığan bütün dörtlüler
	through [maxSize][maxSize][]*quad // her gözden geçen dörtlüler
}

// choose, sırası gelen için bir sütun seçer ve o hamleye biçtiği puanı da söyler.
func choose(b *board, l level, rng *rand.Rand) (best, score int) {
	// Büyük tahtada her konum daha pahalıdır; bütçeyi o oranda kısıyoruz.
	s := newSearch(b, l.nodes*42/max(42, b.cols*b.rows), rng.Perm(b.cols))
	if b.left() <= l.exact {
		s.nodes = math.MaxInt
		return s.negamax(b.left(), -infinity, infinity)
	}
	moves := s.candidates()
	if rng.Float64() < l.daydream {
		return moves[rng.IntN(len(moves))], 0
	}
	// Önce bir hamle ilerisine bak, sonra iki, sonra üç... Yarım kalan arama sayılmaz.
	best = moves[0]
	for depth := 1; depth <= b.left() && -win < score && score < win; depth++ {
		col, value := s.negamax(depth, -infinity, infinity)
		if s.nodes < 0 {
			break
		}
		best, score = col, value
	}
	return best, score
}

// negamax, depth hamle ilerisine bakar; sırası gelenin en iyi hamlesini ve puanını bulur.
// alpha, bizim başka bir yoldan garantilediğimiz puandır; beta, rakibin razı olacağı en yüksek puan.
func (s *search) negamax(depth, alpha, beta int) (best, score int) {
	b := s.board
	s.nodes--
	if b.won() {
		return 0, -win - b.left() // rakip kazandı; ne kadar erkense o kadar kötü
	}
	if b.left() == 0 || s.nodes < 0 {
		return 0, 0
	}
	moves := s.candidates()
	if len(moves) > 1 { // zorunlu hamle derinlikten yemez
		if depth == 0 {
			return 0, s.evaluate()
		}
		depth--
	}
	score = -infinity
	for _, col := range moves {
		s.tally(col, +1)
		b.drop(col)
		_, reply := s.negamax(depth, -beta, -max(alpha, score))
		b.undo()
		s.tally(col, -1)
		if -reply > score { // rakibin kaybı bizim kazancımız
			best, score = col, -reply
		}
		if score >= beta {
			break // rakip bu konuma gelmemize izin vermez; gerisine bakmak boşuna
		}
	}
	return best, score
}
