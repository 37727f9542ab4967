package talim

import "testing"

func TestBorrow(t *testing.T) {
	for amount, want := range map[int]int{1: 31, 20: 50} {
		if got, err := borrow(30, amount); got != want || err != nil {
			t.Errorf("borrow(30, %d) = %d, %v; beklenen %d, nil", amount, got, err, want)
		}
	}
	for _, amount := range []int{-1, 0, 21} {
		if got, err := borrow(30, amount); err == nil {
			t.Errorf("borrow(30, %d) = %d, %v; beklenen 30 ve bir hata", amount, got, err)
		}
	}
}
