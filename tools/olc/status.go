package main

import (
	"errors"
	"time"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/source"
)

// status, durum ekranını hiçbir göreve dokunulmamışken ve hepsi çözülmüşken, ısındıktan sonra ölçer.
func status(dir string) error {
	c, err := catalog.Load(dir)
	if err != nil {
		return err
	}
	for _, what := range []string{"hiçbiri çözülmemişken", "hepsi çözülmüşken"} {
		var times []time.Duration
		for range 6 {
			elapsed, _, err := timed(command(dir, "go", "tool", "defter"))
			if err != nil {
				return err
			}
			times = append(times, elapsed)
		}
		report(what, times[1:])
		for _, task := range catalog.Tasks(c.Course(nil)) {
			solution, err := source.Read(c.Abs(task.Solution))
			if err := errors.Join(err, solution.Write(c.Abs(task.Dir))); err != nil {
				return err
			}
		}
	}
	return nil
}
