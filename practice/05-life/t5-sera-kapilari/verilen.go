package talim

import "errors"

// diary, serada olup bitenlerin sırasıdır; denetim ona bakar.
var diary []string

var plants = []string{"marul", "biber", "kaktüs", "nane"}

var errCactus = errors.New("kaktüs sulanmaz")

func openDoor(name string) {
	diary = append(diary, name+" açıldı")
}

func closeDoor(name string) {
	diary = append(diary, name+" kapandı")
}

func water(pot int) error {
	if plants[pot] == "kaktüs" {
		return errCactus
	}
	diary = append(diary, plants[pot]+" sulandı")
	return nil
}
