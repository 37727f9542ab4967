package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/gogiller/internal/clone"
	"example.com/gogiller/internal/disk"
	"example.com/gogiller/internal/say"
)

func copyLesson(root string, args []string) error {
	if len(args) != 2 || args[1] == "" || strings.HasPrefix(args[1], "-") {
		return usageError(`Dersi ve hedefi yaz; boşluklu adı tırnağa al: kopyala 5 "Ödevim 1"`)
	}
	m, err := findLesson(root, args[0])
	if err != nil {
		return err
	}
	typed := disk.Home(args[1])
	target, err := filepath.Abs(typed)
	if err != nil {
		return err
	}
	name, listed, err := clone.Copy(m.Dir(root), target)
	if err != nil {
		return err
	}
	fmt.Printf("%s kopyalandı. Modülün adı: %s\n", say.Line(m.Name()), name)
	if listed {
		fmt.Println("Kopya go.work'e eklendi.")
	}
	fmt.Printf("\n  cd \"%s\"\n  go run .\n", say.Line(typed))
	return nil
}

func repair(root string, args []string) (err error) {
	if len(args) > 1 {
		return usageError("onar en çok bir klasör alır; boşluklu adı tırnağa al")
	}
	only := ""
	if len(args) == 1 {
		typed := disk.Home(args[0])
		if only, err = filepath.Abs(typed); err != nil {
			return err
		}
		// `go -C cmd/defter` ile çalışırken yol, köke göre yazılmıştır.
		if _, err := os.Stat(only); err != nil && !filepath.IsAbs(typed) {
			only = filepath.Join(root, typed)
		}
	}
	changed, err := clone.Repair(folding{os.Stdout}, root, only)
	if err == nil && !changed {
		fmt.Println("Onarılacak bir şey yok.")
	}
	return err
}
