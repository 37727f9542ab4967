package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
	"strings"
)

func main() {
	fmt.Println("Mezat başladı! Komutlar: ortalama, sat")
	offers, total := map[string]int{}, 0.0
	var names []string
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		name, rest, _ := strings.Cut(in.Text(), " ")
		gold, _ := strconv.Atoi(rest)
		switch {
		case gold > 0:
			offers[name], total, names = gold, total+float64(gold), append(names, name)
			fmt.Printf("Sağ ol %s. Kayıt: %d. zarf\n", name, len(names))
		case name == "ortalama" && total == 0:
			fmt.Println("Ortalama: YOK, siftah bekliyoruz")
		case name == "ortalama":
			fmt.Println("Aramızda kalsın... Ortalama:", strings.ReplaceAll(fmt.Sprintf("%.1f", total/float64(len(names))), ".", ","), "altın")
		case name == "sat" && total == 0:
			fmt.Println("Satış: yok!")
			return
		case name == "sat":
			sort.Strings(names)
			sort.SliceStable(names, func(i, j int) bool { return offers[names[i]] > offers[names[j]] })
			price := 0
			for i, who := range names {
				fmt.Printf("%d) Sıra: %-8s %4d altın\n", i+1, strings.ToUpper(who), offers[who])
				if i < 2 {
					price = offers[who]
				}
			}
			fmt.Printf("Satıyorum, sattım!\nSatış: %s, %d altına", names[0], price)
			os.Exit(0)
		default:
			fmt.Println("Kayıt: Geçersiz, bir daha yaz.")
		}
	}
}
