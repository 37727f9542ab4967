package sheet

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/gogiller/internal/grade"
)

// Puanların ve testlerin alan adları Gradescope'un results.json dosyasındakilerdir.
type (
	jsonStudent struct {
		Student  string     `json:"student"`
		Score    int        `json:"score"`
		MaxScore int        `json:"max_score"`
		Tests    []jsonTest `json:"tests"`

		Similar []jsonSimilar `json:"similar"`
		Number  string        `json:"number,omitempty"`
		Late    bool          `json:"late,omitempty"`
		Notes   []string      `json:"notes,omitempty"`

		// Bunlar sınıfındır; çıktı bir liste olduğu için her öğrencide yinelenir.
		Seed      uint64   `json:"seed"`
		Generated bool     `json:"generated"`
		Unowned   []string `json:"unowned,omitempty"`
	}
	jsonSimilar struct {
		Student string `json:"student"`
		Task    string `json:"task"`
	}
	jsonTest struct {
		Name     string `json:"name"`
		Score    int    `json:"score"`
		MaxScore int    `json:"max_score"`
		Status   string `json:"status"`
		Output   string `json:"output"`
	}
)

// JSON, her ögesi bir öğrencinin sonucu olan listedir.
func JSON(results grade.Results) ([]byte, error) {
	students := make([]jsonStudent, len(results.Cards))
	for i, card := range results.Cards {
		student := &students[i]
		*student = jsonStudent{
			Student: card.Student, Similar: []jsonSimilar{}, Number: card.Number, Late: card.Late, Notes: card.Notes,
			Seed: results.Seed, Generated: results.Generated, Unowned: results.Unowned,
		}
		for _, similar := range card.Similar {
			student.Similar = append(student.Similar, jsonSimilar{similar.Student, similar.Task})
		}
		student.Score, student.MaxScore = card.Score()
		for _, mark := range card.Marks {
			for _, answer := range mark.Answers {
				output := strings.Join(slices.Concat([]string{answer.Message}, warnings(mark)), "\n")
				for _, note := range card.Notes {
					if answer.Outcome != grade.Right && !strings.Contains(output, note) {
						output += "\n" + note
					}
				}
				test := jsonTest{Name: mark.Lesson + "/" + answer.Test, MaxScore: 1, Status: "failed", Output: strings.TrimSpace(output)}
				if answer.Outcome == grade.Right {
					test.Score, test.Status = 1, "passed"
				}
				student.Tests = append(student.Tests, test)
			}
		}
	}
	data, err := json.MarshalIndent(students, "", "  ")
	return append(data, '\n'), err
}
