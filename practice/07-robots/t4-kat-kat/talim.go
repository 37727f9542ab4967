// Talim 4 (derlet): Tavandan geçen hayalet.
//
// Köşkün defterinde her hayalet adıyla kayıtlı. rise, adı verilen hayaleti bir
// kat yukarı çıkaracak; başka hiçbir şey değişmeyecek. O ad defterde yoksa bir
// şey yapmayacak. Kod derlenmiyor; türlere ve imzaya dokunmadan düzelt.
package talim

type ghost struct {
	floor  int
	chains int
}

func rise(ghosts map[string]ghost, name string) {
	if _, ok := ghosts[name]; ok {
		ghosts[name].floor++
	}
}
