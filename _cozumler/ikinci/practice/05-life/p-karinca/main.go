package main

import "fmt"

func main() {
	var n, age, steps int
	fmt.Print("Karınca yuvadan çıktı! Satır sayısı: ")
	fmt.Scan(&n)
	black := map[[2]int]bool{}
	x, y, dx, dy := n/2, n/2, 0, -1
	flip := func(right bool) {
		if dx, dy = dy, -dx; right {
			dx, dy = -dx, -dy
		}
		if at := [2]int{x, y}; black[at] {
			delete(black, at)
		} else {
			black[at] = true
		}
	}
	for {
		fmt.Print("adım> ")
		if _, err := fmt.Scan(&steps); err != nil {
			fmt.Println("Yuvaya döndü.")
			return
		}
		for ; steps > 0; steps, age = steps-1, age+1 {
			flip(!black[[2]int{x, y}])
			x, y = (x+dx+n)%n, (y+dy+n)%n
		}
		for ; steps < 0 && age > 0; steps, age = steps+1, age-1 {
			x, y = (x-dx+n)%n, (y-dy+n)%n
			flip(!black[[2]int{x, y}])
		}
		fmt.Printf("%d. adım\n  Konum: (x=%d, y=%d)\n  Siyah: %d kare\n", age, x, y, len(black))
		for row := range n {
			fmt.Printf("%2d Satır:", row)
			for column := range n {
				if black[[2]int{column, row}] {
					fmt.Print(" #")
				} else {
					fmt.Print(" .")
				}
			}
			fmt.Println()
		}
	}
}
