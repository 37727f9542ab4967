package talim

type Field [][]bool

func (f Field) Alive(x, y int) bool {
	return y < len(f) && x < len(f[y]) && f[y][x]
}
