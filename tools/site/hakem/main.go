// Hakem, tarayıcıdaki defterdir: kararı defterin paketleriyle verir, derleyip çalıştırmayı sayfadan ister.
// Sayfayla standart girdi ve çıktı üzerinden, satır başına bir JSON ile konuşur; öbür ucu web/src/judge'dır.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"

	"example.com/gogiller/internal/splice"
)

// question, sayfanın hakeme sorduğudur.
type question struct {
	Ask   string // check, format, reset, build ya da crash
	Text  string // biçimlenecek kod ya da açıklanacak çıktı
	Task  task
	Bench bench
	Files map[string]string // dosyaların şimdiki hâli
}

// task ile bench, web/src/types.ts içindeki Task ile Workspace'in hakeme gereken alanlarıdır.
type (
	task  struct{ ID, Kind, File, Func string }
	bench struct {
		Dir, ModuleDir, ModulePath string
		Files                      map[string]string // başlangıç hâlleri
	}
)

// answer, her sorunun yanıtıdır; sayfa, sorduğuna uyan alanları okur.
type answer struct {
	Status   string    `json:"status,omitempty"`
	Source   *string   `json:"source,omitempty"`
	Text     string    `json:"text"`
	Findings []finding `json:"findings"`
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "Kullanım: hakem KÖK")
		os.Exit(2)
	}
	debug.SetGCPercent(400) // yığın küçük; toplayıcı her sınamada birkaç kez çalışmasın
	j := judge{root: os.Args[1], page: openPage(os.Stdin, os.Stdout), vet: newVet()}
	for line := range j.page.lines {
		var q question
		err := json.Unmarshal(line, &q)
		if err == nil {
			err = j.reply(q)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
}

// judge, sorudan soruya taşınanlardır.
type judge struct {
	root string // deponun kökü; çökme dökümlerindeki yollar da bununla başlar
	page *page
	vet  *vet
}

func (j judge) reply(q question) (err error) {
	var a answer
	switch q.Ask {
	case "check":
		a, err = j.check(q)
	case "format":
		a = formatSource(q.Text)
	case "reset":
		fresh := string(splice.Reset([]byte(q.Text), []byte(q.Bench.Files[q.Task.File]), q.Task.Func))
		a.Source = &fresh
	case "build":
		a = q.explainBuild()
	case "crash":
		a = q.explainCrash(j.root)
	default:
		err = fmt.Errorf("hakem %q diye bir soru bilmiyor", q.Ask)
	}
	if err != nil {
		return err
	}
	if a.Findings == nil {
		a.Findings = []finding{}
	}
	return j.page.send(request{Answer: &a})
}
