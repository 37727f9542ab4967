package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

type bid struct {
	name string
	gold int
}

func parseBid(line string) (bid, bool) {
	words := strings.Fields(line)
	if len(words) != 2 {
		return bid{}, false
	}
	gold, err := strconv.Atoi(words[1])
	return bid{words[0], gold}, err == nil && gold > 0
}

func showAverage(bids []bid) {
	if len(bids) == 0 {
		fmt.Println("Ortalama: yok")
		return
	}
	sum := 0
	for _, b := range bids {
		sum += b.gold
	}
	fmt.Printf("Ortalama: %.1f\n", float64(sum)/float64(len(bids)))
}

func sell(bids []bid) {
	if len(bids) == 0 {
		fmt.Println("Satış: yok")
		return
	}
	slices.SortFunc(bids, func(a, b bid) int {
		return cmp.Compare(b.gold, a.gold)
	})
	for _, b := range bids {
		fmt.Println("Sıra:", b.name, b.gold)
	}
	price := bids[min(1, len(bids)-1)].gold
	fmt.Println("Satış:", bids[0].name, price)
}

func main() {
	var bids []bid
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Ad ve teklif? ")
	for keyboard.Scan() {
		line := strings.TrimSpace(keyboard.Text())
		switch line {
		case "sat":
			sell(bids)
			return
		case "ortalama":
			showAverage(bids)
		default:
			if b, ok := parseBid(line); ok {
				bids = append(bids, b)
				fmt.Println("Kayıt:", len(bids))
			} else {
				fmt.Println("Kayıt: geçersiz")
			}
		}
		fmt.Print("Ad ve teklif? ")
	}
}
