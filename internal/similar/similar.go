// Package similar, aynı göreve verilmiş yanıtlardan birbirinin kopyası olabilecekleri bulur.
//
// Her yanıt, adları silinmiş sözcüklerinin ardışık gruplarına (iz) ayrılır. İzlerin sırası
// önemsiz olduğu için ad, yorum, yerleşim ve fonksiyon sırası değişiklikleri sonucu etkilemez.
package similar

import (
	"go/scanner"
	"go/token"
	"go/types"
	"hash/maphash"
	"slices"
	"strings"
)

const (
	traceLength = 6    // bir izdeki sözcük sayısı
	minTraces   = 45   // bundan az kendi izi olan yanıtı dürüst insanlar da aynı yazar
	minOverlap  = 0.80 // iki yanıtın izlerinden ortak olanların payı
	// Adlar dışında tıpatıp aynı olan yanıtta daha azı yeter; ama kısa da olmamalı.
	minTwinTraces, minTwinWords = 15, 60
	// Sınıfın en az dörtte biri, en az da bu kadar kişi aynı şeyi yazmışsa akla ilk gelen yanıt odur.
	crowd = 8
)

// Answer, karşılaştırılmaya hazır bir yanıttır.
type Answer struct {
	traces  []uint64 // herkese verilen kodda olmayanlar, sıralı
	literal string   // adlarıyla birlikte, fonksiyonları sıralanmış
	shape   string   // adları silinmiş
	words   int
}

// Starter, herkesin elinde olan koddur: başlangıç dosyası, oyun ve ipuçları.
type Starter map[uint64]bool

// NewStarter, verilen kodların izlerini toplar.
func NewStarter(codes ...string) Starter {
	s := Starter{}
	for _, code := range codes {
		for _, trace := range Starter(nil).Read(code).traces {
			s[trace] = true
		}
	}
	return s
}

var seed = maphash.MakeSeed()

// Read, bir yanıtın izlerini çıkarır.
func (s Starter) Read(code string) Answer {
	var a Answer
	var shapes, literals []string
	for _, decl := range split(code) {
		for i := 0; i+traceLength <= len(decl.shape); i++ {
			if trace := maphash.String(seed, strings.Join(decl.shape[i:i+traceLength], " ")); !s[trace] {
				a.traces = append(a.traces, trace)
			}
		}
		a.words += len(decl.shape)
		shapes, literals = append(shapes, strings.Join(decl.shape, " ")), append(literals, strings.Join(decl.literal, " "))
	}
	slices.Sort(a.traces)
	slices.Sort(shapes)
	slices.Sort(literals)
	a.traces, a.shape, a.literal = slices.Compact(a.traces), strings.Join(shapes, "\n"), strings.Join(literals, "\n")
	return a
}

type words struct{ literal, shape []string }

// split, kodu paket düzeyindeki bildirimlerine ayırır; package ve import satırlarını atar.
func split(code string) []words {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	decls, depth, previous := []words{{}}, 0, token.ILLEGAL
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		switch kind {
		case token.LBRACE, token.LPAREN:
			depth++
		case token.RBRACE, token.RPAREN:
			depth--
		case token.SEMICOLON:
			if depth <= 0 {
				decls = append(decls, words{})
			}
			continue
		case token.COMMA:
			continue // satır bölmek sona bir virgül ekler
		}
		if text == "" {
			text = kind.String()
		}
		shape := text
		if kind == token.IDENT && types.Universe.Lookup(text) == nil && (previous != token.PERIOD || !token.IsExported(text)) {
			shape = "_"
		}
		last := &decls[len(decls)-1]
		last.literal, last.shape, previous = append(last.literal, text), append(last.shape, shape), kind
	}
	return slices.DeleteFunc(decls, func(d words) bool { return len(d.shape) == 0 || d.shape[0] == "package" || d.shape[0] == "import" })
}

// Size, yanıttaki sözcüklerin sayısıdır.
func (a Answer) Size() int { return a.words }

// Twins, iki yanıtın adlar dışında tıpatıp aynı olduğunu söyler.
func (a Answer) Twins(b Answer) bool { return a.shape != "" && a.shape == b.shape }

func (a Answer) resembles(b Answer) bool {
	if a.Twins(b) && a.words >= minTwinWords && len(a.traces) >= minTwinTraces {
		return true
	}
	shared := 0
	for i, j := 0, 0; i < len(a.traces) && j < len(b.traces); {
		switch {
		case a.traces[i] == b.traces[j]:
			shared, i, j = shared+1, i+1, j+1
		case a.traces[i] < b.traces[j]:
			i++
		default:
			j++
		}
	}
	return shared >= minTraces && float64(shared) >= minOverlap*float64(max(len(a.traces), len(b.traces)))
}

// Find, her yanıt için ona benzeyen öbür yanıtların sıra numaralarını verir. Kalabalığın
// paylaştığı bir yanıt, ancak adları da aynıysa sayılır.
func Find(answers []Answer) [][]int {
	alike := make([][]int, len(answers))
	for i, a := range answers {
		for j, b := range answers[:i] {
			if a.resembles(b) {
				alike[i], alike[j] = append(alike[i], j), append(alike[j], i)
			}
		}
	}
	common := make([]bool, len(answers))
	for i := range alike {
		common[i] = Common(len(alike[i])+1, len(answers))
	}
	for i := range alike {
		alike[i] = slices.DeleteFunc(alike[i], func(j int) bool { return (common[i] || common[j]) && answers[i].literal != answers[j].literal })
	}
	return alike
}

// Common, total kişiden count tanesinin aynı şeyi yazmasının kopyaya işaret etmediğini söyler.
func Common(count, total int) bool { return count >= max(crowd, total/4) }

// Enough, tek tek kısa olan birkaç yanıtın, birlikte aynı çıkmaları rastlantı olmayacak kadar uzun olduğunu söyler.
func Enough(size int) bool { return size >= 2*minTwinWords }
