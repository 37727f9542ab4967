// Talim 6 (derlet): Havuç ligi.
//
// Mahallede lig kuruldu. addGame, bir maçı oyuncunun karnesine işleyecek: maç
// sayısı bir artacak, kazandıysa galibiyeti de. Ligde adı olmayan oyuncu boş
// bir karneyle başlar. Dilimde çalışan bu satırları derleyici burada kabul
// etmiyor. Türlere ve imzaya dokunmadan düzelt.
package talim

type record struct {
	games, wins int
}

func addGame(league map[string]record, name string, won bool) {
	league[name].games++
	if won {
		league[name].wins++
	}
}
