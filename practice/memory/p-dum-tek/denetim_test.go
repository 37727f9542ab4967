package main_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

var beats = []string{"düm", "tek", "ka", "şak"}

// listen, davulcunun çaldığı count vuruşu okur.
func listen(g *player.Game, count int) (heard []string) {
	for word := range strings.FieldsSeq(g.Line("Davul:")) {
		i := slices.IndexFunc(beats, func(beat string) bool { return player.Says(word, beat) })
		if i < 0 {
			break
		}
		heard = append(heard, beats[i])
	}
	if len(heard) != count {
		g.Fail(`"Davul:" etiketinden sonra %d vuruş (düm, tek, ka ya da şak) bekliyordum; %d geldi.`, count, len(heard))
	}
	return heard
}

func answer(g *player.Game, rhythm []string, result string) {
	g.Type(strings.Join(rhythm, " "))
	g.Word("Sonuç:", result)
}

// slips, usulü şaşırmanın yollarıdır: ilk ya da son vuruş başka, bir vuruş eksik, bir vuruş fazla.
var slips = []func(rhythm []string) []string{
	func(r []string) []string { return slices.Concat(other(r[0]), r[1:]) },
	func(r []string) []string { return slices.Concat(r[:len(r)-1], other(r[len(r)-1])) },
	func(r []string) []string { return r[:len(r)-1] },
	func(r []string) []string { return slices.Concat(r, r[:1]) },
}

func other(beat string) []string { return []string{beats[(slices.Index(beats, beat)+1)%len(beats)]} }

// play, score tur doğru yanıt verir; sonra slip ile şaşırır, slip nil ise girdiyi bitirir.
func play(p *player.Player, score int, slip func([]string) []string) (g *player.Game, rhythm []string) {
	g = p.Start()
	rhythm = listen(g, 3)
	for range score {
		answer(g, rhythm, "doğru")
		rhythm = append(rhythm, listen(g, 1)...)
	}
	if slip == nil {
		g.CloseInput()
	} else {
		answer(g, slip(rhythm), "yanlış")
	}
	g.WantNumber("Puan:", score)
	return g, rhythm
}

// wantRecord, bir oyun oynar; ekrandaki ve dosyadaki rekorun want olmasını ister.
func wantRecord(p *player.Player, before string, score int, slip func([]string) []string, want int) {
	g, _ := play(p, score, slip)
	if got := g.Number("Rekor:"); got != want {
		g.Fail(`Bu oyundan önce %s. "Rekor: %d" bekliyordum; %d geldi.`, before, want, got)
	}
	g.Ends()
	var saved struct {
		Best int `json:"rekor"`
	}
	text := p.ReadFile("rekor.json")
	if json.Unmarshal([]byte(text), &saved) != nil || saved.Best != want || !strings.Contains(text, `"rekor"`) {
		g.Fail(`Bu oyundan önce %s. Şimdi dosyada {"rekor": %d} bekliyordum; içindeki: %.60s`, before, want, text)
	}
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Bir usul", Play: func(p *player.Player) {
			openings := map[string]bool{}
			for i := range 12 {
				g := p.Start()
				rhythm := listen(g, 3)
				openings[strings.Join(rhythm, " ")] = true
				if i%3 == 0 {
					answer(g, rhythm, "doğru")
				} else {
					answer(g, slips[i%len(slips)](rhythm), "yanlış")
				}
			}
			if len(openings) == 1 {
				p.Fail("Davulcu on iki oyunda da aynı usulü çaldı; vuruşları rastgele seçmeli.")
			}
		}},
		player.Stage{Name: "Uzayan usul", Play: func(p *player.Player) {
			for score, slip := range slips {
				g, _ := play(p, len(slips)-1-score, slip)
				g.Ends()
			}
			g, rhythm := play(p, 90, nil)
			g.Ends()
			for _, beat := range beats {
				if !slices.Contains(rhythm[3:], beat) {
					g.Fail("Davulcu doksan turda hiç %q eklemedi; her vuruşu dördünden rastgele seçmeli.", beat)
				}
			}
		}},
		player.Stage{Name: "Rekor; dosya yokken, varken ve bozukken", Play: func(p *player.Player) {
			wantRecord(p, "rekor.json yoktu", 2, slips[0], 2)
			wantRecord(p, "rekor 2'ydi", 1, slips[1], 2)
			wantRecord(p, "rekor 2'ydi", 4, nil, 4)
			p.WriteFile("rekor.json", `{"rekor": 17}`)
			wantRecord(p, `dosyaya {"rekor": 17} yazmıştım`, 3, slips[2], 17)
			for i, broken := range []string{`{"rekor": 99`, "", `{"rekor": "çok ama çok yüksek"}`} {
				p.WriteFile("rekor.json", broken)
				wantRecord(p, "dosya bozuktu: `"+broken+"`", i+1, slips[i], i+1)
			}
		}},
	)
}
