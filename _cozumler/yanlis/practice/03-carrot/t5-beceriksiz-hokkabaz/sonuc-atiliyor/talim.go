package talim

func swap(boxes [3]string, side int) [3]string {
	boxes[1], boxes[side] = boxes[side], boxes[1]
	return boxes
}

func shuffle(boxes [3]string, moves []int) [3]string {
	for _, side := range moves {
		swap(boxes, side)
	}
	return boxes
}
