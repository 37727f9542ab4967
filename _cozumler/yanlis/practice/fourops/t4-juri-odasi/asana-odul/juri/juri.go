package juri

const Perfect = 10

func Points(target, result int) int {
	return max(0, Perfect-(target-result))
}
