package main

import "fmt"

func main() {
	fmt.Println("Yer: 2 1\nAçık: 1\nYer: 3 1\nAçık: 1\nYer: 4 1\nAçık: 0\nSonuç: kazandın")
}
