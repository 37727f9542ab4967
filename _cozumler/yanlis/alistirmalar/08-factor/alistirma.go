package main

import (
	"slices"
	"time"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: sayının kendisini de topluyor.
func isPerfect(n int64) bool {
	var sum int64
	for _, d := range divisors(n) {
		sum += d
	}
	return sum == n
}

// Yanlış: saate yalnızca sormadan önce bakıyor; geç gelen yanıtı da sayıyor.
func hourglass(numbers []int64, answer func(n int64) []int64, now func() time.Time, limit time.Duration) int {
	start, solved := now(), 0
	for _, n := range numbers {
		if now().Sub(start) >= limit {
			break
		}
		if missing, wrong := check(n, answer(n)); missing == 0 && wrong == 0 {
			solved++
		}
	}
	return solved
}

// Yanlış: her karşılaştırmada yeniden değer biçiyor.
func showcase[T any](items []T, worth func(item T) int, count int) []T {
	sorted := slices.Clone(items)
	slices.SortStableFunc(sorted, func(a, b T) int { return worth(b) - worth(a) })
	return sorted[:min(count, len(sorted))]
}
