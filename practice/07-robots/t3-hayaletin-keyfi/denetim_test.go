package talim

import (
	"embed"
	"fmt"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	const _, _, _, _ = sleepy, curious, grumpy, furious // dördü de sabit olmalı
	for i, test := range []struct {
		name  string
		value any // türü yanlış olan sabit de buraya sığar
	}{{"sleepy", sleepy}, {"curious", curious}, {"grumpy", grumpy}, {"furious", furious}} {
		if got, ok := test.value.(mood); !ok {
			t.Fatalf("%s sabitinin türü %T; beklenen mood", test.name, test.value)
		} else if int(got) != i {
			t.Fatalf("%s sabitinin değeri %d; beklenen %d", test.name, int(got), i)
		}
	}
	for _, test := range []struct {
		n    int
		want string
	}{{0, "uykulu"}, {1, "meraklı"}, {2, "huysuz"}, {3, "öfkeli"}, {4, "tuhaf"}, {-1, "tuhaf"}, {13, "tuhaf"}} {
		trial.Call(t, "fmt.Print(mood(%d))", test.n)
		// fmt, String'in çökmesini yutar; yerini gösterebilmek için metodu kendimiz çağırırız.
		value, ok := any(mood(test.n)).(fmt.Stringer)
		if !ok {
			t.Fatalf("fmt.Print(mood(%d)) %q yazıyor; beklenen %q. mood bir fmt.Stringer değil.", test.n, fmt.Sprint(mood(test.n)), test.want)
		}
		if got := value.String(); got != test.want {
			t.Errorf("fmt.Print(mood(%d)) %q yazıyor; beklenen %q", test.n, got, test.want)
		}
	}
	trial.Uses(t, writtenSources, "iota", "Değerler doğru ama onları elle numaralamışsın; saymayı iota'ya bırak.")
}
