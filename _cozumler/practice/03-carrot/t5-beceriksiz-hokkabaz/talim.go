package talim

// swap, ortadaki kutuyu side numaralı kutuyla değiştirir.
func swap(boxes [3]string, side int) [3]string {
	boxes[1], boxes[side] = boxes[side], boxes[1]
	return boxes // dizi içeri kopyalanarak girdi; geri vermezsek takas kaybolur
}

func shuffle(boxes [3]string, moves []int) [3]string {
	for _, side := range moves {
		boxes = swap(boxes, side)
	}
	return boxes
}
