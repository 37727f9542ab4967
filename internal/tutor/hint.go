package tutor

import (
	"fmt"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/say"
)

// Hint, görevin n. ipucunu (1'den başlar) terminale göre dizer.
func Hint(task *catalog.Task, n int) string {
	parts := []string{fmt.Sprintf("İpucu %d/%d:", n, len(task.Hints))}
	// Markdown'ın çitleri yazıyı düzyazı, kod, düzyazı… diye böler.
	for i, part := range strings.Split(say.Text(task.Hints[n-1]), "```") {
		if i%2 == 1 {
			_, code, _ := strings.Cut(part, "\n")
			parts = append(parts, say.Indent(say.Indent(strings.ReplaceAll(strings.TrimRight(code, "\n"), "\t", "    "))))
			continue
		}
		for paragraph := range strings.SplitSeq(strings.ReplaceAll(part, "\n- ", "\n\n- "), "\n\n") {
			if strings.TrimSpace(paragraph) != "" {
				parts = append(parts, say.Indent(say.Wrap(paragraph, 77)))
			}
		}
	}
	return strings.Join(parts, "\n")
}
