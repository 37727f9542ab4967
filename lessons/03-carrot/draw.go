package main

import (
	"fmt"
	"strings"

	"github.com/fatih/color"
)

// boxInk, color paketindeki renk türünün buradaki adıdır.
type boxInk = color.Attribute

const leftInk, rightInk = color.FgMagenta, color.FgCyan

// sheet, kutunun üç hâlini yan yana tutar. Her biri 24 sütun, 8 satırdır; boyları aynı
// olmasaydı ekranın ne kadar kaydığı bile havucu ele verirdi.
const sheet = `
                                                       \\ | //
                                                        \\|//
                                                       ( o o )
        (\ /)                                          (  u  )
  [=======#=======]                                     \ - /
   |      #      |      \__|"""""""""""""|__/   \__|"""""""""""""|__/
   |   ?  #  ?   |         |     yok     |         |   tadaaa!   |
   |______#______|         |_____________|         |_____________|`

var closedBox, emptyBox, carrotBox [8]string

// init, main'den önce kendiliğinden çalışır ve çizimi makasla üçe böler.
func init() {
	lines := strings.Split(sheet, "\n")
	for row := range 8 {
		line := fmt.Sprintf("%-72s", lines[row+1]) // lines[0], ters tırnağın yanındaki boş satır
		closedBox[row], emptyBox[row], carrotBox[row] = line[:24], line[24:48], line[48:]
	}
}

// drawTable, iki kutuyu yan yana çizer. open, hangilerinin açık olduğunu söyler.
func drawTable(players [2]player, boxes [2]box, open [2]bool) string {
	picture := "\n"
	for row := range 8 {
		picture += boxRow(boxes[0], open[0], row) + boxRow(boxes[1], open[1], row) + "\n"
	}
	return picture + fmt.Sprintf("   %-24s%s\n\n", players[0].name, players[1].name)
}

// boxRow, bir kutunun bir satırını boyar. Havuç, üstteki beş satırda kutudan taşar.
func boxRow(b box, open bool, row int) string {
	ink := color.New(b.ink)
	switch {
	case !open:
		return ink.Sprint(closedBox[row])
	case !b.carrot:
		return ink.Sprint(emptyBox[row])
	case row < 2:
		ink = color.New(color.FgGreen)
	case row < 5:
		ink = color.New(color.FgYellow)
	}
	return ink.Sprint(carrotBox[row])
}
