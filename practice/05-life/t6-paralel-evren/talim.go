// Talim 6 (hatayı bul): Paralel evren.
//
// Bahçıvan "o gün çapa yerine gübre deseydim ne olurdu?" diye merak ediyor.
// whatIf, günlüğün ilk days gününü alıp sonuna yeni bir iş ekliyor; days, 0 ile
// len(diary) arasında. Hayal doğru çıkıyor, ama hayal kurdukça gerçek günlük de
// değişiyor! Düzelt: ne günlük bozulsun ne de daha önce kurulan hayaller.
//
//	whatIf(["ek", "çapa", "sula"], 1, "gübre") → ["ek", "gübre"]
package talim

func whatIf(diary []string, days int, job string) []string {
	past := diary[:days]
	return append(past, job)
}
