// Düm tek: davulcunun gitgide uzayan usulünü ezberden yinele.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

const recordFile = "rekor.json"

type record struct {
	Best int `json:"rekor"`
}

func beat() string {
	beats := []string{"düm", "tek", "ka", "şak"}
	return beats[rand.IntN(len(beats))]
}

// play, bir oyun oynatır ve doğru yanıtların sayısını verir.
func play() int {
	keyboard := bufio.NewScanner(os.Stdin)
	rhythm := []string{beat(), beat(), beat()}
	fmt.Println("Davul:", strings.Join(rhythm, " "))
	for score := 0; ; score++ {
		fmt.Print("Baştan çal> ")
		if !keyboard.Scan() {
			return score
		}
		if strings.TrimSpace(keyboard.Text()) != strings.Join(rhythm, " ") {
			fmt.Println("Sonuç: yanlış")
			return score
		}
		fmt.Println("Sonuç: doğru")
		next := beat()
		rhythm = append(rhythm, next)
		fmt.Println("Davul:", next)
	}
}

// load, henüz olmayan dosyayı hata saymaz.
func load(path string) (int, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return 0, err
	}
	return r.Best, nil
}

// save, eski dosyaya ancak yenisi hazır olunca dokunur.
func save(path string, best int) error {
	temp, err := os.CreateTemp(filepath.Dir(path), "yarim-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	err = json.NewEncoder(temp).Encode(record{best})
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

func main() {
	best, err := load(recordFile)
	if err != nil {
		fmt.Fprintln(os.Stderr, "Eski rekor okunamadı, sıfırdan başlıyoruz:", err)
	}
	score := play()
	fmt.Println("Puan:", score)
	fmt.Println("Rekor:", max(best, score))
	if score > best {
		if err := save(recordFile, score); err != nil {
			fmt.Fprintln(os.Stderr, "Rekor kaydedilemedi:", err)
			os.Exit(1)
		}
	}
}
