// Bu dosya bekleyebilir: bilgisayarın çetelesi. Yüz binlerce konumda tahtayı baştan taramamak
// için kazandırabilecek bütün dörtlüleri bir kez listeler, sonra yalnızca sayaçlarını günceller.

package main

// quad, aynı hizadaki dört gözdür; count, bu gözlerde kimin kaç taşı olduğunu tutar.
type quad struct {
	cells [4]cell
	count [2]int
}

// newSearch, tahtanın o anki hâli için bir arama kurar.
func newSearch(b *board, nodes int, order []int) *search {
	s := &search{board: b, nodes: nodes, order: order}
	for col := range b.cols {
		for row := range b.rows {
			for _, step := range fourWays {
				s.addQuad(cell{col, row}, step)
			}
		}
	}
	return s
}

// addQuad, start'tan step yönünde uzanan dörtlüyü, tahtadan taşmıyorsa ekler.
func (s *search) addQuad(start, step cell) {
	b, q := s.board, &quad{}
	for i := range q.cells {
		q.cells[i] = cell{start.col + i*step.col, start.row + i*step.row}
	}
	if end := q.cells[3]; end.col >= b.cols || end.row < 0 || end.row >= b.rows {
		return
	}
	s.quads = append(s.quads, q)
	for _, c := range q.cells {
		s.through[c.col][c.row] = append(s.through[c.col][c.row], q)
		if c.row < b.height(c.col) {
			q.count[b.stacks[c.col][c.row]]++
		}
	}
}

// tally, sırası gelenin col sütununa düşecek taşını çeteleye yazar (+1) ya da çeteleden siler (-1).
func (s *search) tally(col, change int) {
	d := s.board.turn()
	for _, q := range s.through[col][s.board.height(col)] {
		q.count[d] += change
	}
}
