package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"
)

// drawing, numaralı bir boyama resmidir: n. yanlıştan sonra n yazan yerlere parts'ın n. karakteri gelir.
type drawing struct{ frame, parts string }

var drawings = map[string]drawing{
	"daragaci": {parts: `O|/\/\`, frame: `
   ┌─────┐
   │     1
   │    324
   │    5 6
 ══╧═════════
`},
	"giyotin": {parts: `||=:VO`, frame: `
   3333333
   1  4  2
   1 555 2
   1__6__2
 ════════════
`},
}

// draw, resmi, şehrin bulunan kadarını ve tutmayan tahminleri gösterir.
func draw(out io.Writer, art drawing, r *round) {
	var pairs []string
	for i, part := range art.parts {
		paint := " "
		if i < len(r.misses) {
			paint = color.HiRedString("%c", part)
		}
		pairs = append(pairs, fmt.Sprint(i+1), paint)
	}
	fmt.Fprint(out, strings.NewReplacer(pairs...).Replace(art.frame))
	fmt.Fprintf(out, "  %s\n", color.HiCyanString("%s", r.masked()))
	if len(r.misses) > 0 {
		fmt.Fprintf(out, "  Iska: %.70s\n", upper(strings.Join(r.misses, " ")))
	}
}
