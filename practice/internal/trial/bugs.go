package trial

import (
	"flag"
	"math/rand/v2"
	"os"
	"testing"
)

// Bug, bir fonksiyonun bilerek bozulmuş sürümüdür. Story, neyi yanlış yaptığını anlatır.
type Bug[F any] struct {
	Story string
	Code  F
}

// Catch, öğrencinin testini sınar: target'taki doğru kodda geçmeli, bugs'ın her birinde kalmalıdır.
func Catch[F any](t *testing.T, test func(*testing.T), target *F, bugs []Bug[F]) {
	t.Helper()
	right := *target
	defer func() { *target = right }()

	// Sıra karışıktır ve doğru kod araya birkaç kez girer; test, kaçıncı çağrıda olduğunu sayarak geçemez.
	caught := make([]bool, len(bugs))
	for _, i := range rand.Perm(len(bugs) + 3) {
		if i < len(bugs) {
			*target = bugs[i].Code
			caught[i] = !passes(test)
		} else if *target = right; !passes(test) {
			t.Fatal("Testin, kod doğruyken de yakınıyor. Beklediğin değerleri görevdeki kuralla karşılaştır.")
		}
	}
	count, slipped := 0, ""
	for i, bug := range bugs {
		if caught[i] {
			count++
		} else if slipped == "" {
			slipped = bug.Story
		}
	}
	if slipped != "" {
		t.Errorf("Testin %d bozuk sürümden %d tanesini yakaladı. Gözünden kaçan biri:\n%s", len(bugs), count, slipped)
	}
}

// passes, testi çıktısını göstermeden ve şu anki testin sonucuna karıştırmadan çalıştırır.
func passes(test func(*testing.T)) bool {
	screen := os.Stdout
	defer func() { os.Stdout = screen }()
	os.Stdout = nil // yazılanlar hiçbir yere gitmez
	for name, value := range map[string]string{"test.run": "", "test.skip": "", "test.failfast": "false", "test.count": "1", "test.cpu": ""} {
		f := flag.Lookup(name).Value
		defer func(old string) { _ = f.Set(old) }(f.String())
		_ = f.Set(value)
	}
	everything := func(_, _ string) (bool, error) { return true, nil }
	return testing.RunTests(everything, []testing.InternalTest{{Name: "Test", F: func(t *testing.T) {
		defer func() {
			if recover() != nil {
				t.Fail() // bozuk sürümde çöken test de hatayı yakalamıştır
			}
		}()
		test(t)
	}}})
}
