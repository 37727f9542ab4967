// Package taught, bir Go dosyasının henüz anlatılmamış bir şey kullanıp kullanmadığına bakar.
// Neyin hangi bölümde anlatıldığını dizinden öğrenir.
package taught

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// IndexFile ile Heading, sıranın yazılı olduğu sayfa ve başlıktır.
const (
	IndexFile = "docs/dizin.md"
	Heading   = "## Dil yapıları ve paketler"
)

// Order, her adın ilk anlatıldığı bölümdür.
type Order struct {
	chapters []string // modüllerin yolları, kitaptaki sırayla
	first    map[string]int
}

var (
	quoted = regexp.MustCompile("`([^`]+)`")
	link   = regexp.MustCompile(`\]\(\.\./([^/]+/[^/]+)/`)
)

// Read, dizindeki tabloyu okur: ilk sütundaki her ad, satırın bağlandığı ilk bölümde anlatılmıştır.
func Read(index string, chapters []string) Order {
	o := Order{chapters, map[string]int{}}
	_, table, _ := strings.Cut(index, Heading+"\n")
	table, _, _ = strings.Cut(table, "\n## ")
	for row := range strings.Lines(table) {
		names, places, _ := strings.Cut(strings.TrimPrefix(row, "|"), " | ")
		for _, place := range link.FindAllStringSubmatch(places, -1) {
			chapter := slices.Index(chapters, place[1])
			for _, name := range quoted.FindAllStringSubmatch(names, -1) {
				if earlier, known := o.first[name[1]]; chapter >= 0 && (!known || chapter < earlier) {
					o.first[name[1]] = chapter
				}
			}
		}
	}
	return o
}

// Gap, erken kullanılan bir şeydir.
type Gap struct {
	Line    int
	Message string
}

// Gaps, chapter bölümünü bitirmiş bir okurun source'ta tanımayacağı şeylerdir.
func (o Order) Gaps(source, chapter string) []Gap {
	uses, err := Uses(source)
	if err != nil {
		return []Gap{{1, err.Error()}}
	}
	var gaps []Gap
	for _, use := range uses {
		if first, known := o.first[use.Name]; !known {
			gaps = append(gaps, Gap{use.Line, fmt.Sprintf("`%s` hiçbir bölümde anlatılmamış (%s)", use.Name, IndexFile)})
		} else if first > slices.Index(o.chapters, chapter) {
			gaps = append(gaps, Gap{use.Line, fmt.Sprintf("`%s` daha sonra, %s bölümünde anlatılıyor", use.Name, o.chapters[first])})
		}
	}
	return gaps
}
