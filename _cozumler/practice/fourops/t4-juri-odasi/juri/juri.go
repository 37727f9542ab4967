// Package juri, yarışmacıları puanlar.
package juri

// Perfect, tam isabetin puanıdır. Büyük harfle başladığı için başka paketler de görür.
const Perfect = 10

// Points, sonucun hedefe yakınlığını 0 ile Perfect arasında puanlar.
func Points(target, result int) int {
	distance := max(target-result, result-target)
	return max(0, Perfect-distance)
}
