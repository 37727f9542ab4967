// Package verilen, stüdyonun tahtasına yazılan adımları kurar.
package verilen

import "fmt"

// Step, sonucuyla birlikte tek bir işlemdir.
type Step struct {
	a, b int
}

// Times, a çarpı b adımını kurar.
func Times(a, b int) Step { return Step{a, b} }

// String, adımın tahtadaki hâlidir: "40 x 7 = 280".
func (s Step) String() string { return fmt.Sprintf("%d x %d = %d", s.a, s.b, s.a*s.b) }
