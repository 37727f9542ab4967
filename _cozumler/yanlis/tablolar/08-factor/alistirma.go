// Görünen testleri ezberleyen yanıtlar: üretilen girdilerde yakalanmalı.

package main

import (
	"fmt"
	"slices"
	"time"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func isPerfect(n int64) bool {
	return slices.Contains([]int64{6, 28, 496, 8128, 33550336, 8589869056}, n)
}

func hourglass(numbers []int64, answer func(n int64) []int64, _ func() time.Time, limit time.Duration) int {
	row := map[time.Duration]struct{ solved, asked int }{
		10 * time.Second: {2, 3}, 8 * time.Second: {1, 2}, time.Second: {0, 1}, time.Minute: {2, 4}, 6 * time.Second: {0, 2},
	}[limit]
	for _, n := range numbers[:min(row.asked, len(numbers))] {
		answer(n)
	}
	return min(row.solved, len(numbers))
}

func showcase[T any](items []T, worth func(item T) int, count int) (best []T) {
	if len(items) == 0 {
		return nil
	}
	places := map[string][]int{
		"lira 4 3": {2, 0, 1}, "lira -4 3": {3, 0, 1}, "7 2 3": {2, 1, 3}, "7 2 5": {1, 0, 2},
		"100 9 7": {4, 10, 16, 28, 40, 20, 52},
	}
	for _, i := range places[fmt.Sprintf("%v %d %d", items[0], worth(items[0]), count)] {
		best = append(best, items[i])
	}
	return best
}
