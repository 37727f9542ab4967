package catalog

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/gogiller/internal/source"
)

// HomeworkFile, öğretmenin ödev verdiği görevleri sıraladığı dosyanın adıdır.
const HomeworkFile = "odev.txt"

const maxHomeworkSize = 1 << 20

// Homework, kökteki odev.txt'de adı geçen görevleri, oradaki sırayla döndürür. Dosya yoksa ödev de yoktur.
func (c *Catalog) Homework() ([]*Task, error) {
	file, err := os.Open(c.Abs(HomeworkFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, misnamed(c.Root)
	}
	if err != nil {
		return nil, fmt.Errorf("%s açılamadı: %w", HomeworkFile, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, maxHomeworkSize+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, fmt.Errorf("%s okunamadı: %w", HomeworkFile, err)
	}
	if len(data) > maxHomeworkSize {
		return nil, fmt.Errorf("%s en çok 1 MB olabilir", HomeworkFile)
	}
	if strings.HasPrefix(string(data), `{\rtf`) || strings.HasPrefix(string(data), "PK\x03\x04") {
		return nil, fmt.Errorf("%s bir kelime işlemci belgesi; onu düz metin olarak kaydet", HomeworkFile)
	}
	return c.parseHomework(data)
}

// misnamed, yanlış adla kaydedilmiş bir ödev dosyasının sessizce yok sayılmasını önler.
// Uzantıları gizleyen Windows'ta "odev.txt.txt" yapmak çok kolaydır.
func misnamed(root string) error {
	entries, err := os.ReadDir(root)
	if err != nil {
		return fmt.Errorf("%s klasörü okunamadı: %w", root, err)
	}
	for _, entry := range entries {
		name, ext, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(norm.NFC.String(entry.Name())), "ö", "o"), ".")
		// odev.zip bir teslim, odev.csv bir rapor olabilir; onlar ödev dosyası sanılmaz.
		isText := slices.Contains([]string{"", "txt", "text", "md", "rtf", "doc", "docx", "odt", "pages"}, strings.TrimPrefix(ext, "txt."))
		if name = strings.TrimSpace(name); name == "odev" && isText && !entry.IsDir() {
			return fmt.Errorf("%s dosyasının adı tam olarak %s olmalı ve düz metin olarak kaydedilmeli", entry.Name(), HomeworkFile)
		}
	}
	return nil
}

func (c *Catalog) parseHomework(data []byte) ([]*Task, error) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(string(source.Decode(data)))
	var listed []*Task
	for i, line := range strings.Split(norm.NFC.String(text), "\n") {
		name, _, _ := strings.Cut(line, "#")
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		choice, err := c.Find(name)
		if choice.Whole {
			if choice.Tasks = choice.Lesson.Game.Tasks; len(choice.Tasks) == 0 {
				err = fmt.Errorf("%s ödev verilmiş ama içinde hiç %s testi yok", choice.Lesson.Name, ExercisePrefix)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s, %d. satır: %w", HomeworkFile, i+1, err)
		}
		for _, task := range choice.Tasks {
			if !slices.Contains(listed, task) {
				listed = append(listed, task)
			}
		}
	}
	return listed, nil
}
