package main

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var defaults = settings{width: 70, height: 20, walls: 100, ghosts: 10, hunters: 4, teleports: 3}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func TestTurn(t *testing.T) {
	tests := []struct {
		name, before string
		move         move
		after        string
		score        int
	}{
		{"yukarı", "....Ö/@....", up, "@..Ö./.....", 1},
		{"aşağı", "@...Ö/.....", down, "...../@..Ö.", 1},
		{"sola", ".@..Ö", left, "@..Ö.", 1},
		{"sağa", "Ö.@.", right, ".Ö.@", 1},
		{"hayalet çapraz gider", "Ö../.../..@", wait, ".../.Ö./..@", 1},
		{"duvarda önce yatay kayar", "Ö../.#./..@", wait, ".Ö./.#./..@", 1},
		{"o da kapalıysa dikey", "Ö#./.#./..@", wait, ".#./Ö#./..@", 1},
		{"köşeden sızar", "Ö#./#../..@", wait, ".#./#Ö./..@", 1},
		{"köşeye sıkışır", "Ö#./##./..@", wait, "Ö#./##./..@", 0},
		{"duvar ardında beklemek puan getirmez", ".../Ö#@/...", wait, ".../Ö#@/...", 0},
		{"tek kıpırdayan puana yeter", "Ö#@..Ö", wait, "Ö#@.Ö.", 1},
		{"çarpışanlar avcı olur", "Ö../..@/Ö..", wait, ".../.Ψ@/...", 21},
		{"üçü birden", "Ö../Ö.@/Ö..", wait, ".../.Ψ@/...", 31},
		{"avcı yerinde kalır", "ÖΨ@", wait, ".Ψ@", 11},
		{"iki hayalet bir avcıya", "Ö../ÖΨ@", wait, ".../.Ψ@", 21},
		{"art arda yürüyenler çarpışmaz", "ÖÖ..@", wait, ".ÖÖ.@", 1},
		{"takılana arkadan çarpılır", "ÖÖ#@", wait, ".Ψ#@", 21},
		{"yakalandığın tur sayılmaz", "Ö./.@", wait, "../.*", 0},
		{"üstünde çarpışmaları seni kurtarmaz", "Ö@Ö", wait, ".*.", 0},
		{"son turda yok olan da sayılır", "ÖΨ@Ö", wait, ".Ψ*.", 10},
	}
	for _, test := range tests {
		g := house(test.before)
		err := g.turn(test.move, nil)
		if err != nil || plan(g) != test.after || g.score != test.score {
			t.Errorf("%s: %s, %v → %s, %d puan, hata %v; beklenen %s, %d puan",
				test.name, test.before, test.move, plan(g), g.score, err, test.after, test.score)
		}
	}
}

func TestRefusedMoveChangesNothing(t *testing.T) {
	const before = "Ψ@Ö./.#.Ö"
	for m, want := range map[move]string{up: "duvar", down: "duvar", left: "avcı", right: "hayalete", teleport: "bitti"} {
		g := house(before)
		err := g.turn(m, nil)
		if err == nil || !strings.Contains(err.Error(), want) || plan(g) != before || g.score != 0 {
			t.Errorf("%v: hata %v, köşk %s, puan %d; beklenen %q, %s, 0", m, err, plan(g), g.score, want, before)
		}
	}
}

func TestTeleportReachesEveryFreeCell(t *testing.T) {
	rng, landed := seeded(1), set{}
	for range 50 {
		g := house("Ö.#.Ψ@.")
		g.teleports = 1
		if err := g.turn(teleport, rng); err != nil || g.teleports != 0 || !g.ghosts[point{2, 1}] {
			t.Fatalf("hata %v, kalan hak %d, köşk %s; hak bitmeli, hayalet yürümeliydi", err, g.teleports, plan(g))
		}
		landed[g.player] = true
	}
	if want := (set{{2, 1}: true, {4, 1}: true, {7, 1}: true}); !maps.Equal(landed, want) {
		t.Errorf("inilen kareler %v; beklenen %v", landed, want)
	}
}

// Aynı köşkü, hayaletleri map'e başka sırayla koyarak iki kez oynatıyoruz. Üstelik Go,
// map'i her seferinde başka yerden gezmeye başlar. Sıra önemli olsaydı yollar ayrılırdı.
func TestOrderNeverMatters(t *testing.T) {
	crowded := settings{width: 14, height: 12, walls: 6, ghosts: 16, hunters: 2, teleports: 2}
	for seed := range 100 {
		rngA, rngB, dice := seeded(seed), seeded(seed), seeded(seed)
		a, b := newGame(crowded, rngA), newGame(crowded, rngB)
		for turn := 0; turn < 10 && !a.lost(); turn++ {
			ghosts := slices.Collect(maps.Keys(b.ghosts))
			b.ghosts = set{}
			for _, i := range dice.Perm(len(ghosts)) {
				b.ghosts[ghosts[i]] = true
			}
			m := move(dice.IntN(int(moveCount)))
			_, _ = a.turn(m, rngA), b.turn(m, rngB)
			if draw(a) != draw(b) {
				t.Fatalf("tohum %d, tur %d: aynı oyun ikiye ayrıldı:\n%s\n%s", seed, turn, draw(a), draw(b))
			}
		}
	}
}

// botMove, her hamleyi oyunun bir kopyasında dener ve yakalanmadığı birini seçer:
// hayalet yok edeni varsa onu, yoksa rastgele. Hiçbiri kurtarmıyorsa ışınlanır.
func botMove(g *game, rng *rand.Rand) move {
	best, fewest := teleport, len(g.ghosts)+1
	if g.teleports == 0 {
		best = wait
	}
	for _, i := range rng.Perm(int(teleport)) {
		trial := *g                           // struct kopyalanır...
		trial.hunters = maps.Clone(g.hunters) // ...ama içindeki map'ler ortak kalır
		if trial.turn(move(i), rng) == nil && !trial.lost() && len(trial.ghosts) < fewest {
			best, fewest = move(i), len(trial.ghosts)
		}
	}
	return best
}

func TestBotCanWinTheDefaults(t *testing.T) {
	const games = 40
	wins := 0
	for seed := range games {
		rng := seeded(seed)
		g := newGame(defaults, rng)
		for turn := 0; turn < 300 && !g.won() && !g.lost(); turn++ {
			if err := g.turn(botMove(g, rng), rng); err != nil {
				t.Fatal(err)
			}
		}
		if g.won() {
			wins++
		}
	}
	t.Logf("bot %d oyunun %d tanesini kazandı", games, wins)
	if wins < games/10 {
		t.Errorf("oyun fazla zor: en az %d galibiyet bekleniyordu", games/10)
	}
}
