package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/gogiller/internal/clone"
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
	target, err := filepath.Abs(args[1])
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
	fmt.Printf("\n  cd \"%s\"\n  go run .\n", say.Line(args[1]))
	return nil
}

func repair(root string, args []string) (err error) {
	if len(args) > 1 {
		return usageError("onar en çok bir klasör alır; boşluklu adı tırnağa al")
	}
	only := ""
	if len(args) == 1 {
		if only, err = filepath.Abs(args[0]); err != nil {
			return err
		}
		// `go -C cmd/defter` ile çalışırken yol, köke göre yazılmıştır.
		if _, err := os.Stat(only); err != nil && !filepath.IsAbs(args[0]) {
			only = filepath.Join(root, args[0])
		}
	}
	changed, err := clone.Repair(os.Stdout, root, only)
	if err == nil && !changed {
		fmt.Println("Onarılacak bir şey yok.")
	}
	return err
}
