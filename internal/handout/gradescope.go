package handout

import (
	_ "embed"
	"fmt"
	"path"
	"regexp"
	"runtime"
	"slices"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
)

var (
	//go:embed gradescope/setup.sh
	setupScript []byte
	//go:embed gradescope/run_autograder
	runScript []byte
	//go:embed gradescope/ortam.sh
	envScript []byte
)

// Autograder, Gradescope'a yüklenecek puanlayıcıdır. Gizli testleri, çözümleri ve üreteçleri
// taşır; bütün teslimleri aynı tohumla puanlar.
func Autograder(c *catalog.Catalog, seed uint64) (*Package, error) {
	answers := []string{path.Join(catalog.Solutions, "uretecler")}
	for _, task := range catalog.Tasks(c.Lessons) {
		if task.Solution != "" {
			answers = append(answers, task.Solution)
		}
	}
	p, err := collect(c, slices.Compact(answers)...)
	if err != nil {
		return nil, err
	}
	if p.Files[catalog.HomeworkFile] == nil {
		p.warn("%s yok; kitabın bütün alıştırmaları puanlanacak.", catalog.HomeworkFile)
	}
	// Gradescope'a da öğretmenin kullandığı Go kurulur.
	release := "go1.26.0"
	if own := regexp.MustCompile(`^go1\.\d+\.\d+`).FindString(runtime.Version()); own != "" {
		release = own
	}
	files := source.Files{
		"setup.sh": setupScript, "run_autograder": runScript,
		"ortam.sh": fmt.Appendf(nil, "%srelease=%s\nseed=%d\n", envScript, release, seed),
	}
	for name, data := range p.Files {
		files["kurs/"+name] = data
	}
	p.Files = files
	return p, nil
}
