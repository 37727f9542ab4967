package transcript

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/gogiller/internal/explain"
	"example.com/gogiller/internal/say"
)

// Sources, adı verilen kaynak dosyanın içeriğini verir; dosya yoksa nil.
type Sources func(file string) []byte

var location = regexp.MustCompile(`^\S+\.go:\d+:\s`)

// Tell, olanları bir öğrencinin okuyacağı gibi anlatır: önce çökme, sonra testin
// iletilerinden en çok limit tanesi, sonra yazdırılanlar.
func (t Transcript) Tell(sources Sources, limit int) string {
	var parts []string
	if t.Stop != NotStopped {
		parts = append(parts, t.tellStop(sources))
	}
	for _, text := range t.Messages[:min(limit, len(t.Messages))] {
		parts = append(parts, say.Head(location.ReplaceAllString(text, ""), 30))
	}
	if more := len(t.Messages) - limit; more > 0 {
		parts = append(parts, fmt.Sprintf("… (%d sorun daha)", more))
	}
	if prints := t.TellPrints(limit + 2); prints != "" {
		parts = append(parts, prints)
	}
	return strings.Join(parts, "\n")
}

// TellPrints, kodun ekrana yazdıklarından en çok limit satırı gösterir.
func (t Transcript) TellPrints(limit int) string {
	if len(t.Prints) == 0 {
		return ""
	}
	lines := t.Prints[:min(limit, len(t.Prints))]
	text := "Kodunun yazdırdıkları:\n" + say.Indent(say.Head(strings.Join(lines, "\n"), limit))
	if len(t.Prints) > limit {
		text += "\n  …"
	}
	return text
}

func (t Transcript) tellStop(sources Sources) string {
	lines := []string{t.Stop.String()}
	if t.Call != "" {
		lines = append(lines, "denenen çağrı: "+say.Clip(say.Line(t.Call), 200))
	}
	finding := explain.Finding{Message: say.Clip(t.Crash, 300)}
	if len(t.Places) > 0 {
		finding.File, finding.Line = t.Places[0].File, t.Places[0].Line
		if finding.Message == "" {
			finding.Message = "durdurulduğunda bu satırdaydı"
		}
	}
	if finding.Message != "" {
		lines = append(lines, finding.Describe(sources(finding.File)))
	}
	if len(t.Places) > 1 {
		var trail []string
		for _, place := range t.Places[1:] {
			trail = append(trail, fmt.Sprintf("%s:%d", say.Line(place.File), place.Line))
		}
		lines = append(lines, "oraya götüren satırlar: "+strings.Join(trail, ", "))
	}
	return strings.Join(lines, "\n")
}

// TellBuild, derleyicinin ya da vet'in bulduklarından ilk limit tanesini açıklar.
// Çıktıda böyle bir bulgu yoksa (go.mod bozuksa, ağ yoksa) onu olduğu gibi gösterir.
func TellBuild(output string, sources Sources, limit int) string {
	findings := explain.Parse(output)
	if len(findings) == 0 {
		return say.Head(strings.TrimSpace(output), 4+2*limit)
	}
	var parts []string
	for _, finding := range findings[:min(limit, len(findings))] {
		parts = append(parts, finding.Describe(sources(finding.File)))
	}
	if more := len(findings) - limit; more > 0 {
		parts = append(parts, fmt.Sprintf("… (%d ileti daha; önce bunu düzelt, gerisi yankısı olabilir)", more))
	}
	return strings.Join(parts, "\n")
}
