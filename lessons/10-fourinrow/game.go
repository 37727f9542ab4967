package main

import (
	"errors"
	"fmt"
	"io"
)

const intro = `DÖRTLÜYÜ BUL KAZAN
Fırının vitrininde yer kavgası var: simitler (%v) baklavalara (%v) karşı.
Dördünü yan yana, üst üste ya da çapraz dizen kazanır.
Bir sütunun harfini yaz. Pişman olursan "geri", doyarsan "yeter".
`

// play, oyunu baştan sona oynatır. Karşısındakiler insan mı, bilgisayar mı; bilmez.
func play(out io.Writer, b *board, players [2]Player) {
	fmt.Fprintf(out, intro, simit, baklava)
	for !b.over() {
		col, err := players[b.turn()].Move(b)
		switch {
		case errors.Is(err, errUndo):
			takeBack(out, b, players[b.turn().other()])
		case err != nil:
			fmt.Fprintln(out, "Kepenkler iniyor. Afiyet olsun!")
			return
		default:
			b.drop(col)
		}
	}
	draw(out, b)
	if winner := b.turn().other(); b.won() {
		fmt.Fprintf(out, "%v %s kazandı! Çaylar kaybedenden.\n", winner, players[winner].Name())
	} else {
		fmt.Fprintln(out, "Vitrin doldu, dörtlü çıkmadı: berabere. Herkes kendi çayını öder.")
	}
}

// takeBack, son hamleyi geri alır. Rakip bilgisayarsa iki hamle geri gider;
// yoksa sıra yine ona geçer, o da aynı taşı yerine koyardı.
func takeBack(out io.Writer, b *board, rival Player) {
	steps := 2
	if _, ok := rival.(human); ok {
		steps = 1
	}
	if len(b.moves) < steps {
		fmt.Fprintln(out, "Geri alacak bir hamlen yok.")
		return
	}
	for range steps {
		b.undo()
	}
	fmt.Fprintln(out, "Peki, görmemiş olalım.")
}
