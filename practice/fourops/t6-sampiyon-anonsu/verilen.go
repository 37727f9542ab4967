package talim

import "fmt"

type contestant struct {
	name   string
	points int
}

func (c contestant) score() int { return c.points }

func (c contestant) announce() string { return caption(c.name, c.score()) }

// caption, ekranın altından geçen yazıdır.
func caption(name string, score int) string {
	return fmt.Sprintf("%s: %d puan", name, score)
}
