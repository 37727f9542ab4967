package main

import (
	"iter"
	"math/big"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Alıştırma 1 (ısınma): İlk alçalış.
//
// firstDrop, dizinin ilk kez kaçıncı adımda start'tan küçük bir sayıya indiğini döndürür.
// 1 hiç alçalmaz; onun için sonuç 0'dır. start pozitiftir ve 64 bite sığmayabilir.
//
//	firstDrop(big.NewInt(6)) → 1    (6, 3)
//	firstDrop(big.NewInt(3)) → 6    (3, 10, 5, 16, 8, 4, 2)
func firstDrop(start *big.Int) int {
	panic(todo)
}

// Alıştırma 3: Balon şenliği.
//
// festival, starts içindeki her sayı için fly'ı bir kez, ayrı bir goroutine'de çağırır:
// bütün balonlar aynı anda havada olmalı. Hepsi inince sonuçları, iniş sırasıyla değil,
// starts'taki sırayla döndürür. starts boş olabilir, bir sayı birkaç kez geçebilir;
// starts'ı değiştirme.
//
//	festival([]int64{27, 1, 7}, countSteps) → [111, 0, 16]
func festival(starts []int64, fly func(start int64) int64) []int64 {
	panic(todo)
}

// Alıştırma 2 (zorlu): Şeref defteri.
//
// champions, limit'ten küçük pozitif sayılar içinde, kendinden önceki bütün sayılardan
// daha çok adım sürenleri küçükten büyüğe veren bir yineleyici döndürür. İlki 1'dir;
// rekoru yalnızca yakalayan deftere giremez. Döngü break ile kesilince yineleyici de
// durmalı, yeniden gezilince baştan başlamalı. Her record, sayıyı ve adım sayısını tutar.
//
//	champions(9) → {1 0}, {2 1}, {3 7}, {6 8}, {7 16}
func champions(limit int64) iter.Seq[record] {
	panic(todo)
}
