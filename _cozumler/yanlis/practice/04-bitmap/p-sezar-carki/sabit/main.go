package main

import "fmt"

func main() {
	fmt.Println("Şifreli: cözb")
}
