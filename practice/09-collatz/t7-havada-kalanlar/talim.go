// Talim 7 (hatayı bul): Havada kalanlar.
//
// Yarışta bütün balonlar birlikte kalkıyor; fly, balon inince dönüyor. winner
// birinciyi doğru buluyor ama her yarıştan sonra program biraz daha şişiyor.
// Düzelt: winner yine ilk balon iner inmez dönsün, fakat son balon da inince
// geride hiçbir goroutine kalmasın. Yarışta en az bir balon vardır; biri,
// winner daha dinlemeye başlamadan da inebilir.
package talim

func winner(balloons []string, fly func(balloon string)) string {
	landed := make(chan string)
	for _, balloon := range balloons {
		go func() {
			fly(balloon)
			landed <- balloon
		}()
	}
	return <-landed
}
