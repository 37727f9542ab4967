// Talim 3 (hatayı bul): Veresiye defteri.
//
// Hancı, veresiye çay içenlerin adını her bardakta bir kez not ediyor. tally,
// akşam olunca kimin kaç bardak içtiğini sayacak. Kimsenin gelmediği günler
// sorun yok; ama tek bir yolcu çay içsin, program çöküyor. Düzelt.
//
//	tally(["Ken", "Yuki", "Ken"]) → {"Ken": 2, "Yuki": 1}
package talim

func tally(names []string) map[string]int {
	var debts map[string]int
	for _, name := range names {
		debts[name]++
	}
	return debts
}
