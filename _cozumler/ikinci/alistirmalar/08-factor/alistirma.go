// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de tam puan almalı.

package main

import (
	"slices"
	"time"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// isPerfect, bölenlerin toplamını asal çarpanlardan bulur.
func isPerfect(n int64) bool {
	total, rest := int64(1), n
	for p := int64(2); p*p <= rest; p++ {
		powers := int64(1)
		for ; rest%p == 0; rest /= p {
			powers = powers*p + 1
		}
		total *= powers
	}
	if rest > 1 {
		total *= rest + 1
	}
	return total-n == n
}

func hourglass(numbers []int64, answer func(n int64) []int64, now func() time.Time, limit time.Duration) (solved int) {
	deadline := now().Add(limit)
	for i := 0; i < len(numbers) && now().Before(deadline); i++ {
		reply := slices.Compact(slices.Sorted(slices.Values(answer(numbers[i]))))
		if slices.Equal(reply, divisors(numbers[i])) && deadline.After(now()) {
			solved++
		}
	}
	return solved
}

// showcase, sondan başlar ve her parçayı vitrindeki yerine sokar.
func showcase[T any](items []T, worth func(item T) int, count int) []T {
	shelf, prices := []T{}, []int{}
	if count == 0 {
		return shelf
	}
	for _, item := range slices.Backward(items) {
		price, at := worth(item), 0
		for at < len(prices) && prices[at] > price {
			at++
		}
		shelf, prices = slices.Insert(shelf, at, item), slices.Insert(prices, at, price)
	}
	return shelf[:min(count, len(shelf))]
}
