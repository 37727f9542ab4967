// Talim 4 (sına): Hakemin gözlüğü.
//
// winner(row), vitrinin bir satırına bakar. Satırda simitler O, baklavalar X,
// boş gözler nokta ile yazılır: "XO..OX." gibi. Satırın neresinde olursa olsun,
// aynı taştan en az dördü yan yanaysa o taşı ("O" ya da "X"), değilse ""
// döndürür.
//
// Kodu verilen.go'da ve doğru çalışıyor. TestWinner'ın içini öyle doldur ki
// doğru kodda geçsin, gözlüğünü evde unutan hakemlerde kalsın.
package talim

import "testing"

func TestWinner(t *testing.T) {
}
