package talim_test

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/gogiller/practice/fourops/t8-odul-kasasi/internal/kasa"
	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for field := range reflect.TypeFor[kasa.Safe]().Fields() {
		if field.IsExported() {
			t.Errorf("Safe'in %s alanı dışarıdan görünüyor; isteyen kasayı boşaltır", field.Name)
		}
	}
	open := func(amount int) *kasa.Safe {
		trial.Call(t, "kasa.New(%d)", amount)
		s, err := kasa.New(amount)
		if err != nil || s == nil {
			t.Fatalf("kasa.New(%d) = %v, %v; beklenen bir kasa ve nil", amount, s, err)
		}
		return s
	}
	holds := func(what string, s *kasa.Safe, want int) {
		trial.Call(t, "%s Left()", what)
		if got := s.Left(); got != want {
			t.Fatalf("%s Left() = %d; beklenen %d", what, got, want)
		}
	}

	s := open(1000)
	holds("kasa.New(1000) için", s, 1000)
	other := open(70)
	holds("ikinci bir kasa kurulunca ilkinde", s, 1000)
	left := 1000
	for _, test := range []struct {
		amount, left int
		ok           bool
	}{{300, 700, true}, {701, 700, false}, {-50, 700, false}, {0, 700, true}, {700, 0, true}, {1, 0, false}} {
		trial.Call(t, "kasada %d lira varken Pay(%d)", left, test.amount)
		if err := s.Pay(test.amount); test.ok && err != nil {
			t.Fatalf("kasada %d lira varken Pay(%d) = %q; beklenen nil", left, test.amount, err)
		} else if !test.ok && err == nil {
			t.Fatalf("kasada %d lira varken Pay(%d) = nil; beklenen bir hata", left, test.amount)
		}
		holds(fmt.Sprintf("kasada %d lira varken Pay(%d) çağrıldı; ardından", left, test.amount), s, test.left)
		left = test.left
	}
	holds("hiç ödeme yapmayan ikinci kasada", other, 70)
	holds("kasa.New(0) için", open(0), 0)

	trial.Call(t, "kasa.New(-1)")
	if _, err := kasa.New(-1); err == nil {
		t.Error("kasa.New(-1) hata vermedi; vermeliydi")
	}
	var empty kasa.Safe
	holds("var s kasa.Safe için", &empty, 0)
	trial.Call(t, "var s kasa.Safe için Pay(1)")
	if empty.Pay(1) == nil {
		t.Error("var s kasa.Safe için Pay(1) = nil; beklenen bir hata")
	}
}
