package sheet

import (
	"encoding/json"
	"fmt"
	"strings"

	"example.com/gogiller/internal/grade"
)

// Gradescope, ilk öğrencinin sonucunu Gradescope'un results.json dosyası olarak verir: bir liste
// değil, tek bir nesne. Öğrenci her satırını göreceği için benzerlik uyarıları burada yoktur.
func Gradescope(results grade.Results) ([]byte, error) {
	type test struct {
		Name       string `json:"name"`
		Score      int    `json:"score"`
		MaxScore   int    `json:"max_score"`
		Status     string `json:"status"`
		Output     string `json:"output"`
		Format     string `json:"output_format"`
		Visibility string `json:"visibility"`
	}
	var result struct {
		Score  int    `json:"score"`
		Output string `json:"output"`
		Format string `json:"output_format"`
		Tests  []test `json:"tests"`
	}
	card := results.Cards[0]
	score, most := card.Score()
	result.Score, result.Format = score, "text"
	result.Output = strings.Join(append([]string{fmt.Sprintf("Puan: %d/%d", score, most)}, card.Notes...), "\n")
	for _, mark := range card.Marks {
		for _, answer := range mark.Answers {
			output := strings.TrimSpace(strings.Join(append([]string{answer.Message}, warnings(mark)...), "\n"))
			t := test{mark.Lesson + "/" + answer.Test, 0, 1, "failed", output, "text", "visible"}
			if answer.Outcome == grade.Right {
				t.Score, t.Status = 1, "passed"
			}
			result.Tests = append(result.Tests, t)
		}
	}
	data, err := json.MarshalIndent(result, "", "  ")
	return append(data, '\n'), err
}
