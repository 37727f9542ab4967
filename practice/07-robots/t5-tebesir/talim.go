// Talim 5 (yaz): Tebeşir izleri.
//
// Kaybolmamak için geçtiğin kareleri tebeşirle işaretliyorsun. İşaretli kareler
// bir küme olsun: map[point]bool'dan marks adında bir tür türet. len, her zaman
// işaretli karelerin sayısını vermeli. Türe iki metot yaz:
//
//   - toggle bir point alır. Kare işaretsizse işaretler, işaretliyse işaretini
//     siler. Bir şey döndürmez.
//   - common başka bir marks alır; ikisinde de işaretli olan kareleri yeni bir
//     marks olarak döndürür. İki kümeyi de değiştirmez.
package talim

type point struct{ x, y int }
