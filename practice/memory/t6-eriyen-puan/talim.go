// Talim 6 (yaz): Eriyen puan.
//
// Bu turda puanın dondurma gibi eriyor. Şu olay döngüsünü yaz:
//
//	func melt(ctx context.Context, pairs <-chan int) (int, error)
//
// Puan 0'dan başlar, eksiye de düşebilir.
//
//   - pairs'ten gelen her sayı, bulunan bir çiftin değeridir; puana eklenir.
//   - melt çağrıldıktan sonraki her tam saniyede puan 1 azalır. Çift bulmak
//     bu saati durdurmaz, baştan da başlatmaz.
//   - pairs kapanınca hemen o anki puan ile nil döner.
//   - ctx bitince hemen o anki puan ile ctx'in hatası döner.
//
// 1,5. saniyede 50 gelir, 3,2. saniyede kanal kapanırsa sonuç 47, nil olur.
package talim
