package similar

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	walker = `func walk(grid [][]int, start int) (steps int) {
	seen := map[int]bool{start: true}
	for queue := []int{start}; len(queue) > 0; steps++ {
		for _, next := range grid[queue[0]] {
			if !seen[next] && legal(next) { seen[next] = true; queue = append(queue, next) }
		}
		queue = queue[1:]
	}
	return steps
}
`
	helper = "func legal(n int) bool { return n%2 == 0 || n > 10 }\n"
	other  = `func walk(grid [][]int, start int) int {
	total := 1
	for len(grid[start]) != 0 {
		last := len(grid[start]) - 1
		total += walk(grid, grid[start][last]) * min(last, 2) / (start + 3)
		grid[start] = slices.Delete(grid[start], last, last+1)
	}
	return max(total, cap(grid))
}`
	short = "func double(n int) int { return 2 * n }"
)

func disguised(name string) string {
	return "package main\n// kendim yazdım\n" + strings.NewReplacer("seen", name, "queue", "sıra", "legal", "uygun", "; ", ";\n\n").Replace(helper+walker)
}

func find(starter Starter, codes ...string) string {
	var answers []Answer
	for _, code := range codes {
		answers = append(answers, starter.Read(code))
	}
	return fmt.Sprint(Find(answers))
}

func TestFind(t *testing.T) {
	if got, want := find(nil, walker+helper, other, disguised("görülen"), short, short, "", ""), "[[2] [] [0] [] [] [] []]"; got != want {
		t.Errorf("Find = %s; beklenen %s", got, want)
	}
	if got := find(NewStarter(walker), walker+helper, disguised("görülen")); got != "[[] []]" {
		t.Errorf("herkese verilen kod kopya sayıldı: %s", got)
	}
	codes := slices.Repeat([]string{walker + helper}, 2)
	for i := range 7 {
		codes = append(codes, disguised(fmt.Sprint("ad", i)))
	}
	if got, want := find(nil, codes...), "[[1] [0] [] [] [] [] [] [] []]"; got != want {
		t.Errorf("kalabalıkta Find = %s; beklenen %s", got, want)
	}
}
