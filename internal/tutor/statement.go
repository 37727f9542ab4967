package tutor

import (
	"fmt"
	"path"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/say"
)

const textWidth = 80

// statement, görevin metni ve yeridir. Metnin sonundan spare satır kısar; başlık hep kalır.
func statement(task *catalog.Task, spare int) string {
	place := path.Join(task.Dir, task.Files[0])
	if task.Line > 0 {
		place += fmt.Sprint(":", task.Line)
	}
	if task.Kind == catalog.Program {
		place += "\n  Oynamak için: go run ./" + task.Dir
	}
	text := reflow(task.Text) + "\n"
	if lines := strings.Split(text, "\n"); spare > 0 && len(lines) > 2 {
		text = strings.Join(lines[:max(len(lines)-1-spare, 1)], "\n") + "\n… (devamı dosyada)"
	}
	return say.Text(strings.TrimSpace(text + "\n→ " + place))
}

// reflow, satırları ekrana sığmayan düzyazı paragraflarını yeniden sarar; örneklere ve listelere dokunmaz.
func reflow(text string) string {
	paragraphs := strings.Split(text, "\n\n")
	for i, p := range paragraphs {
		if !strings.Contains("\n"+p, "\n ") && say.Fold(p, textWidth) != p {
			paragraphs[i] = say.Wrap(p, textWidth)
		}
	}
	return strings.Join(paragraphs, "\n\n")
}
