package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	right := borrow
	trial.Catch(t, TestBorrow, &borrow, []trial.Bug[func(int, int) (int, error)]{
		{Story: "Geri çevirdiği yolcuya bunu söylemiyor: borç aynı kalıyor ama hata dönmüyor.", Code: func(debt, amount int) (int, error) {
			total, _ := right(debt, amount)
			return total, nil
		}},
		{Story: "Geri çevirdiği yolcunun eski borcunu da siliyor.", Code: func(debt, amount int) (int, error) {
			total, err := right(debt, amount)
			if err != nil {
				return 0, err
			}
			return total, nil
		}},
		{Story: "Sınırı aşıp aşmadığına bakarken eski borcu hesaba katmıyor.", Code: func(debt, amount int) (int, error) {
			if _, err := right(0, amount); err != nil {
				return debt, err
			}
			return debt + amount, nil
		}},
		{Story: "Borcu tam sınıra varacak yolcuyu geri çeviriyor.", Code: func(debt, amount int) (int, error) {
			if debt+amount == 50 {
				return right(debt, amount+1)
			}
			return right(debt, amount)
		}},
		{Story: "Hiç suşi istemeyen yolcuya da olur diyor.", Code: func(debt, amount int) (int, error) {
			if amount == 0 {
				return debt, nil
			}
			return right(debt, amount)
		}},
	})
}
