// Package testdeps, testing paketinin dışarıdan istediklerini verir. Aslı fuzz motorunu ve profilleri de
// getirir; onlar tarayıcıda işe yaramaz ama her sınamada bağlanmaları gerekirdi.
package testdeps

import (
	"errors"
	"fmt"
	"internal/testlog"
	"io"
	"reflect"
	"regexp"
	"slices"
	"time"
)

// ImportPath ile ModulePath'i testlerin main paketi doldurur.
var ImportPath, ModulePath string

type TestDeps struct{}

// entry, testing paketindeki corpusEntry ile aynı türdür.
type entry = struct {
	Parent     string
	Path       string
	Data       []byte
	Values     []any
	Generation int
	IsSeed     bool
}

var errMissing = errors.New("bu, tarayıcıda yapılamaz")

func (TestDeps) ImportPath() string      { return ImportPath }
func (TestDeps) ModulePath() string      { return ModulePath }
func (TestDeps) SetPanicOnExit0(on bool) { testlog.SetPanicOnExit0(on) }

func (TestDeps) MatchString(pattern, name string) (bool, error) {
	return regexp.MatchString(pattern, name)
}

// CheckCorpus, f.Add'e verilen değerlerin f.Fuzz'ın beklediği türlerde olduğunu denetler.
func (TestDeps) CheckCorpus(values []any, want []reflect.Type) error {
	var got []reflect.Type
	for _, value := range values {
		got = append(got, reflect.TypeOf(value))
	}
	if !slices.Equal(got, want) {
		return fmt.Errorf("f.Add'e verilen türler %v; beklenen %v", got, want)
	}
	return nil
}

// Tarayıcıda testdata klasörü yoktur; fuzz testleri yalnızca f.Add'in tohumlarıyla çalışır.
func (TestDeps) ReadCorpus(string, []reflect.Type) ([]entry, error) { return nil, nil }

func (TestDeps) CoordinateFuzzing(time.Duration, int64, time.Duration, int64, int, []entry, []reflect.Type, string, string) error {
	return errMissing
}

func (TestDeps) RunFuzzWorker(func(entry) error) error       { return errMissing }
func (TestDeps) StartCPUProfile(io.Writer) error             { return errMissing }
func (TestDeps) WriteProfileTo(string, io.Writer, int) error { return errMissing }
func (TestDeps) StopCPUProfile()                             {}
func (TestDeps) StartTestLog(io.Writer)                      {}
func (TestDeps) StopTestLog() error                          { return nil }
func (TestDeps) ResetCoverage()                              {}
func (TestDeps) SnapshotCoverage()                           {}

func (TestDeps) InitRuntimeCoverage() (string, func(string, string) (string, error), func() float64) {
	return "", nil, nil
}
