package talim

type Field [][]bool

func (f Field) Alive(x, y int) bool {
	// Sıra önemli: f[y]'ye ancak y'nin içeride olduğunu öğrenince bakabiliriz.
	if y < 0 || y >= len(f) || x < 0 || x >= len(f[y]) {
		return false
	}
	return f[y][x]
}
