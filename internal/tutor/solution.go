package tutor

import (
	"fmt"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/splice"
)

// Solution, yalnızca o görevin çözümüdür.
func Solution(c *catalog.Catalog, task *catalog.Task) (string, error) {
	var text string
	switch {
	case task.Solution == "":
	case task.Kind == catalog.Exercise:
		// Öğretmenin eklediği alıştırma çözüm dosyasında yoktur; o zaman metin boş kalır.
		text, _ = splice.Extract(c.Read(task.Solution, task.Files[0]), c.Read(task.Dir, catalog.StartOf(task.Files[0])), task.Func)
	default:
		for _, file := range c.Written(task.Solution) {
			text += fmt.Sprintf("// ===== %s =====\n\n%s\n", file, c.Read(task.Solution, file))
		}
	}
	if text == "" {
		return "", fmt.Errorf("%s görevinin çözümü bu kopyada yok (%s)", task.ID, catalog.Solutions)
	}
	return strings.TrimSpace(say.Text(text)), nil
}
