// 8. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
	stdslices "slices"
	stdtime "time"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	var numbers []int64
	// Mükemmel sayılar bu kalıptan çıkar ama kalıptan çıkan her sayı mükemmel değildir.
	for p := range 19 {
		numbers = append(numbers, int64(1)<<p*(int64(2)<<p-1))
	}
	for range 40 {
		root := 1 + rng.Int64N(100)
		numbers = append(numbers, 1+rng.Int64N(40), 1+rng.Int64N(10_000), root*root)
	}
	for _, n := range append(numbers, 1+rng.Int64N(5_000_000_000)) {
		try(stdfmt.Sprintf("isPerfect(%d)", n), func() string { return stdfmt.Sprint(isPerfect(n)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 150 {
		var numbers []int64
		var delays []stdtime.Duration
		replies := map[int64][]int64{}
		for _, i := range rng.Perm(30)[:rng.IntN(6)] {
			n := int64(i + 1)
			numbers, replies[n] = append(numbers, n), defterReply(rng, n)
			delays = append(delays, stdtime.Duration(rng.IntN(5))*stdtime.Second/2)
		}
		limit := stdtime.Duration(1+rng.IntN(10)) * stdtime.Second / 2
		start := stdtime.Unix(rng.Int64N(2_000_000_000), rng.Int64N(1e9))
		try(stdfmt.Sprintf("hourglass(%v, …, %v); yanıtlar %v, süreleri %v", numbers, limit, replies, delays), func() string {
			moment, asked := start, []int64{}
			answer := func(n int64) []int64 {
				if i := stdslices.Index(numbers, n); i >= 0 {
					moment = moment.Add(delays[i])
				}
				asked = append(asked, n)
				return stdslices.Clone(replies[n])
			}
			solved := hourglass(stdslices.Clone(numbers), answer, func() stdtime.Time { return moment }, limit)
			return stdfmt.Sprintf("%d, sorulanlar %v", solved, asked)
		})
	}
}

// defterReply, n'nin bölenlerini karışık sırayla verir; bazen birini unutur, yineler ya da değiştirir.
func defterReply(rng *stdrand.Rand, n int64) []int64 {
	reply := divisors(n)
	rng.Shuffle(len(reply), func(i, j int) { reply[i], reply[j] = reply[j], reply[i] })
	switch rng.IntN(8) {
	case 0:
		return reply[1:]
	case 1:
		return append(reply, reply[0])
	case 2:
		return append(reply, 1+rng.Int64N(30))
	case 3:
		reply[0] = 1 + rng.Int64N(30)
	}
	return reply
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for round := range 150 {
		// Kararsız sıralama ancak uzun dilimde kendini belli eder.
		items := make([]int, rng.IntN(3+round/4))
		for i := range items {
			items[i] = rng.IntN(60) - 30
		}
		modulus, count := 2+rng.IntN(9), rng.IntN(len(items)+3)
		try(stdfmt.Sprintf("showcase(%v, n → n %% %d, %d)", items, modulus, count), func() string {
			given, allowed, wasteful := stdslices.Clone(items), map[int]int{}, false
			for _, item := range items {
				allowed[item]++
			}
			result := stdfmt.Sprint(showcase(given, func(item int) int {
				allowed[item]--
				wasteful = wasteful || allowed[item] < 0
				return item % modulus
			}, count))
			if wasteful {
				result += "; worth gereğinden çok çağrıldı"
			}
			if !stdslices.Equal(given, items) {
				result += "; items değişti"
			}
			return result
		})
	}
}
