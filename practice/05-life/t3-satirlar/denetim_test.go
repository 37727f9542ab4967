package talim

import (
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, size := range [][2]int{{4, 10}, {5, 2}, {1, 1}} {
		width, height := size[0], size[1]
		for cell := range width * height {
			trial.Call(t, "newGarden(%d, %d)", width, height)
			garden := newGarden(width, height)
			if len(garden) != height {
				t.Fatalf("newGarden(%d, %d) %d satır kurdu; beklenen %d", width, height, len(garden), height)
			}
			for y, row := range garden {
				if len(row) != width || slices.Contains(row, true) {
					t.Fatalf("newGarden(%d, %d)[%d] = %v; beklenen %d boş hücre", width, height, y, row, width)
				}
			}
			garden[cell/width][cell%width] = true
			for other := range width * height {
				if other != cell && garden[other/width][other%width] {
					t.Fatalf("newGarden(%d, %d): [%d][%d] hücresine dikilen fidan [%d][%d] hücresinde de bitti; orası boş kalmalıydı",
						width, height, cell/width, cell%width, other/width, other%width)
				}
			}
		}
	}
}
