package talim

type ghost struct {
	name  string
	power int
}

// Denetim, testini sınarken weakest'ın yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var weakest = func(ghosts []ghost) *ghost {
	var found *ghost
	for i, g := range ghosts {
		if found == nil || g.power < found.power {
			found = &ghosts[i]
		}
	}
	return found
}
