package check

import (
	"context"
	"maps"
	"slices"
	"strings"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/gotest"
)

// run, bir işin bütün denemelerinin toplamıdır. Build, yalnızca gerçekten derlenmeyen bir şey varsa doludur.
type run struct {
	gotest.Report
	vet string
	err error
}

// persist, işi çalıştırır ve bir sorunun öbür sonuçları örtmesine izin vermez: vet testleri
// durdurduysa vet'siz, bir test programı bitirdiyse o test olmadan yeniden dener.
func (c Checker) persist(ctx context.Context, job gotest.Job, unit *catalog.Unit) (total run) {
	total.Coverage = map[string]string{}
	var seen []string
	for {
		report, err := c.attempt(ctx, job, seen)
		if err != nil {
			return run{err: err}
		}
		if !report.Failed {
			report.Build = "" // uyarılar
		}
		if gotest.FromVet(report.Build) && !slices.Contains(job.Args, "-vet=off") {
			total.vet, job.Args = report.Build, append(slices.Clip(job.Args), "-vet=off")
			continue
		}
		total.Build = report.Build
		maps.Copy(total.Coverage, report.Coverage)

		again := false
		for _, result := range report.Results {
			if _, known := total.Find(result.Key); !known {
				total.Results = append(total.Results, result)
				again = again || result.Stop.Fatal() && result.Test != "" && c.hidesOthers(result, report, unit)
			}
			if result.Test != "" && (result.Stop.Fatal() || strings.HasPrefix(result.Test, catalog.ExercisePrefix)) {
				seen = append(seen, result.Test)
			}
		}
		if !again {
			if total.Build != "" {
				total.vet = "" // önce derlensin
			}
			return total
		}
	}
}

// hidesOthers, programı bitiren testten sonra denemeye değer bir şey kaldığını söyler. Bir
// alıştırmanın çökmesi oyunun bozukluğundan olabilir; oyunun ikinci çöken testi ise yeni bir şey söylemez.
func (c Checker) hidesOthers(fatal gotest.Result, report gotest.Report, unit *catalog.Unit) bool {
	return slices.ContainsFunc(unit.Tasks, func(task *catalog.Task) bool {
		_, ran := report.Find(c.key(task))
		return c.key(task) == fatal.Key || !ran && c.key(task).Package == fatal.Package
	})
}

func (c Checker) attempt(ctx context.Context, job gotest.Job, skip []string) (gotest.Report, error) {
	job.Args = slices.Clone(job.Args)
	if c.Flags != nil {
		job.Args = append(job.Args, c.Flags()...)
	}
	patterns := []string{c.Skip}
	if len(skip) > 0 {
		patterns, job.Inputs = append(patterns, "^("+strings.Join(skip, "|")+")$"), nil
	}
	if pattern := strings.TrimPrefix(strings.Join(patterns, "|"), "|"); pattern != "" {
		job.Args = append(job.Args, "-skip", pattern)
	}
	if c.Run != nil {
		return c.Run(ctx, job)
	}
	return gotest.Run(ctx, job)
}
