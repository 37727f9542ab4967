package tutor

import (
	"fmt"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
)

// Card, ödevin karnesidir: her göreve bir satır, en altta puan.
func Card(homework []*catalog.Task, all Outcomes) string {
	return fmt.Sprintf("Karne (%s)\n%sPuan: %d/%d\n", catalog.HomeworkFile, List(homework, all), all.done(homework), len(homework))
}

func (all Outcomes) done(tasks []*catalog.Task) (count int) {
	for _, task := range tasks {
		if _, checked := all[task.Unit]; checked && all.State(task) == check.Done {
			count++
		}
	}
	return count
}
