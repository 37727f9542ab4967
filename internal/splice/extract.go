package splice

import (
	"fmt"
	"slices"
	"strings"
)

// Extract, name alıştırmasının çözümünü ekrana yazılacak biçimde verir: gereken import'lar,
// yorumuyla işlev ve ulaştığı yardımcılar. start'ın bildirdiği başka hiçbir şeyi içermez.
func Extract(solution, start []byte, name string) (string, error) {
	origin := splitStart(decode(start, "\n"))
	blocks, _ := split(decode(solution, "\n"), origin)
	at := find(blocks, code, name)
	if at < 0 {
		return "", fmt.Errorf("çözüm dosyasında %s yok", name)
	}
	if slices.ContainsFunc(blocks, func(b *block) bool { return b.broken }) {
		return "", fmt.Errorf("çözüm dosyasında söz dizimi hatası var; %s ayrılamadı", name)
	}
	shown := []*block{blocks[at]}
	shown = append(shown, reach(shown, filter(helpers(blocks, origin), func(b *block) bool { return b != blocks[at] }))...)

	var text strings.Builder
	if list := specs(blocks, func(s spec) bool {
		if s.alias == "_" && s.path == "embed" {
			return slices.ContainsFunc(shown, func(b *block) bool { return strings.Contains(b.text, "//go:embed") })
		}
		return s.neededBy(shown, origin)
	}); len(list) > 0 {
		text.WriteString(importText(list, "\n") + "\n\n")
	}
	if at > 0 && blocks[at-1].kind == heading {
		text.WriteString(blocks[at-1].text + blocks[at].gap)
	}
	for _, b := range shown {
		text.WriteString(b.text + "\n\n")
	}
	return strings.TrimSuffix(text.String(), "\n"), nil
}
