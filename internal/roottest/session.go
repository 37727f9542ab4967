// Package roottest, kökteki `go test ./...` komutunun işini görür: bayraklarını modüllere
// iletir, sonuçlarını anlatır ve ödev varsa karneyi yazar.
package roottest

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/gogiller/internal/catalog"
	"example.com/gogiller/internal/check"
	"example.com/gogiller/internal/tutor"
)

// Session, kök testin bir çalışmasıdır.
type Session struct {
	options  options
	checker  check.Checker
	homework []*catalog.Task
	profiles profiles

	mutex    sync.Mutex
	outcomes tutor.Outcomes
}

// Open, test programının bayraklarını okur. rootTest, modülleri çalıştıran testin adıdır.
func Open(rootTest string) (*Session, error) {
	o, err := readFlags(flag.CommandLine, rootTest)
	s := &Session{options: o, outcomes: tutor.Outcomes{}, profiles: profiles{target: o.profile}}
	args := slices.Concat(buildFlags(), o.args)
	s.checker = check.Checker{
		Timeout: o.timeout, Reuse: o.reuse, Skip: o.skip,
		Flags: func() []string { return slices.Concat(args, s.profiles.flags()) },
	}
	return s, err
}

// Load, depoyu okur ve sınanacak birimleri verir. odev.txt bozuksa hatayla birlikte birimler de döner.
//
// Bir testin içinden çağrılmalıdır: Go, sonucu yalnızca testin açtığı dosyalar değişince
// yeniler ve TestMain'de açılanları saymaz.
func (s *Session) Load(root string) (units []*catalog.Unit, err error) {
	c, err := catalog.Load(root)
	if err != nil {
		return nil, err
	}
	if len(c.Lessons) == 0 {
		return nil, tutor.ErrNoLessons
	}
	s.checker.Catalog = c
	for _, l := range c.Lessons {
		units = append(units, l.Game)
	}
	for _, m := range c.Modules {
		if m.IsHelper() {
			units = append(units, &catalog.Unit{Module: m, Dir: string(m)})
		}
	}
	s.homework, err = c.Homework()
	for _, task := range s.homework {
		if task.Unit.IsPractice() {
			units = append(units, task.Unit)
		}
	}
	return units, err
}

// Name, birimin alt testinin adıdır: "05-life", "05-life-t3".
func Name(unit *catalog.Unit) string {
	if unit.IsPractice() {
		return strings.ReplaceAll(unit.Tasks[0].ID, "/", "-")
	}
	return unit.Module.Name()
}

// Test, bir birimi sınar ve söylenecekleri döndürür.
func (s *Session) Test(ctx context.Context, unit *catalog.Unit) (text string, failed bool) {
	before := s.checker.Sources(unit.Dir)
	o, err := s.checker.Check(ctx, unit)
	if ctx.Err() != nil {
		return "yarıda kesildi", true
	} else if err != nil {
		return err.Error(), true
	}
	// Go, sonucu dosyaların son hâliyle eşleyip saklar. Arada bir dosya
	// değiştiyse eski kodun yeşili yeni koda yazılmış olurdu.
	if s.checker.Sources(unit.Dir) != before {
		return "testler sürerken bir kaynak dosya değişti; yeniden çalıştır", true
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.outcomes[unit] = o
	return s.judge(o)
}

// Close, m.Run'ın çıkış kodunu alır, kapanış satırlarını yazar ve son çıkış kodunu verir.
func (s *Session) Close(code int) int {
	ran := 0
	for _, o := range s.outcomes {
		ran += o.Ran
	}
	if ran == 0 && code == 0 && s.options.run != "" {
		fmt.Println("testing: warning: no tests to run") // go bu satırı görünce "[no tests to run]" der
	}
	if err := s.profiles.merge(); err != nil {
		fmt.Println(err)
		code = 1
	}
	tested := slices.DeleteFunc(slices.Clone(s.homework), func(task *catalog.Task) bool {
		o, checked := s.outcomes[task.Unit]
		return !checked || s.filteredOut(o, o.Verdict(task))
	})
	if len(tested) > 0 && (code != 0 || testing.Verbose()) {
		fmt.Print("\n", tutor.Card(tested, s.outcomes))
		if left := len(s.homework) - len(tested); left > 0 {
			fmt.Printf("Ödevin %d görevi bu çalıştırmada sınanmadı.\n", left)
		}
	}
	return code
}

// Coverage, derslerin kapsam oranlarını tek satırda verir; -cover yoksa boştur. go, geçen
// testin çıktısından yalnızca "coverage: " ile başlayan ilk satırı gösterir.
func (s *Session) Coverage() string {
	var shares []string
	for unit, o := range s.outcomes {
		if share := o.Coverage[s.checker.Path(unit.Module)]; share != "" && unit.Lesson != nil && !unit.IsPractice() {
			shares = append(shares, unit.Lesson.Name+" "+share)
		}
	}
	slices.Sort(shares)
	if len(shares) == 0 {
		return ""
	}
	return "coverage: " + strings.Join(shares, ", ") + "\n"
}
