// Package transcript, tek bir testin çıktısını parçalarına ayırır: testin iletileri,
// öğrencinin yazdırdıkları, denenen çağrı ve çökmenin yeri.
package transcript

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// CallVariable ortamda doluysa testler her çağrıyı denemeden önce callMark ile duyurur.
// Program o çağrıda nasıl biterse bitsin, hangisi olduğu böylece bilinir.
const (
	CallVariable = "GOGILLER_CAGRI"
	callMark     = "=== CAGRI "
)

// Stop, bir testin neden yarıda kaldığıdır.
type Stop int

const (
	NotStopped Stop = iota
	Caught          // çöktü ama guard yakaladı; program sürüyor
	Panic
	Overflow
	NoMemory
	TooSlow
	Flood
	Quit
)

func (s Stop) String() string {
	return [...]string{
		Caught:   "kodun çöktü",
		Panic:    "kod çöktü",
		Overflow: "yığın taştı: özyineleme hiç bitmiyor olabilir",
		NoMemory: "bellek sınırı aşıldı",
		TooSlow:  "süre doldu: sonsuz bir döngü olabilir",
		Flood:    "çıktı sınırı aşıldı: döngü durmadan ekrana yazıyor olabilir",
		Quit:     "program, test bitmeden çıktı (os.Exit?)",
	}[s]
}

// Fatal, testle birlikte programın da bittiğini, sonraki testlerin hiç çalışmadığını söyler.
func (s Stop) Fatal() bool { return s > Caught }

// Place, testin çalıştığı klasöre göre bir kaynak satırıdır.
type Place struct {
	File string
	Line int
}

// Transcript, bir testin çıktısından anlaşılanlardır.
type Transcript struct {
	Messages []string // t.Error ve benzerlerinin iletileri, dosya adı ve satırıyla
	Prints   []string // ilk ters giden çağrının, öylesi yoksa bütün testin yazdırdıkları
	Stop     Stop
	Crash    string  // çökmeyi Go'nun nasıl anlattığı
	Call     string  // son denenen çağrı
	Places   []Place // çökmeye götüren satırlar; ilki olayın yeridir
}

// kept, saklanan ileti ve satır sayısının sınırıdır.
const kept = 200

var (
	framing = regexp.MustCompile(`^\x16?\s*(=== [A-Z]+ |--- [A-Z]+: |(FAIL|PASS)$|(FAIL|ok  |\?   )\t|exit status \d+$|coverage: |testing: warning: )`)
	message = regexp.MustCompile(`^(.*?) {4,}(\S+\.go:\d+:(?: .*)?)$`)
	// Derslerdeki deneme_test.go ile puanlamadaki hakem, durdurdukları testi böyle bildirir.
	mishap = regexp.MustCompile(`(?:^|\s{4})(?:(\S.*\.go):(\d+): )?(?:kodun çöktü: (.*)|(bellek sınırı aşıldı): \d+ MB|(süre doldu): sonsuz.*)$`)
	trail  = regexp.MustCompile(`(?:: |, )([^:,]+\.go):(\d+)`)
	fatal  = regexp.MustCompile(`(?:panic: |fatal error: |runtime: goroutine stack exceeds|runtime: out of memory|SIGSEGV: segmentation violation\nPC=|\*\*\* Test killed).*`)
	dump   = regexp.MustCompile(`(?m)^(goroutine \d+ .*\[|runtime stack:)`)
	frame  = regexp.MustCompile(`(?m)^\t(.+\.go):(\d+)`)
)

// Read, dir klasöründe derlenmiş bir testin çıktısını okur. dir, eğik çizgiyle yazılır.
func Read(output, dir string) Transcript {
	var t Transcript
	output = strings.ReplaceAll(output, "\r\n", "\n")
	output, stacks := cutStacks(output)

	var all, sinceCall []string
	blamed, inMessage, inMishap := false, false, false
	blame := func() {
		if !blamed {
			blamed, t.Prints = true, sinceCall
		}
	}
	printed := func(line string) {
		if strings.TrimSpace(line) != "" {
			all, sinceCall = keep(all, line), keep(sinceCall, line)
		}
	}
	for line := range strings.SplitSeq(output, "\n") {
		bare := strings.TrimSpace(line)
		if call, ok := strings.CutPrefix(line, callMark); ok {
			t.Call, sinceCall, inMessage = call, nil, false
		} else if m := matchIf(mishap, line, "kodun çöktü: ", "aşıldı: ", "süre doldu: "); m != nil {
			t.noteMishap(m)
			inMishap = true
			blame()
		} else if inMishap && strings.HasPrefix(line, "    ") && !framing.MatchString(line) {
			if strings.HasPrefix(bare, "oraya götüren") {
				for _, m := range trail.FindAllStringSubmatch(bare, -1) {
					t.addPlace(m[1], m[2])
				}
			}
		} else if m := matchIf(message, line, ".go:"); m != nil {
			printed(m[1])
			inMessage = len(t.Messages) < kept
			t.Messages = keep(t.Messages, m[2])
			blame()
		} else if framing.MatchString(line) {
			inMessage = false
		} else if rest, ok := strings.CutPrefix(line, "        "); ok && inMessage {
			t.Messages[len(t.Messages)-1] += "\n" + rest
		} else {
			inMessage = false
			printed(line)
		}
	}
	if stacks != "" {
		t.readStacks(stacks, dir)
		blame()
	}
	if len(t.Prints) == 0 {
		t.Prints = all
	}
	return t
}

// matchIf, düzenli ifadeyi yalnızca ipuçlarından birini taşıyan satırda dener; sonsuz
// döngüde yazdırılan yüz binlerce satır böylece çabuk geçilir.
func matchIf(pattern *regexp.Regexp, line string, clues ...string) []string {
	if !slices.ContainsFunc(clues, func(clue string) bool { return strings.Contains(line, clue) }) {
		return nil
	}
	return pattern.FindStringSubmatch(line)
}

func keep(lines []string, line string) []string {
	if len(lines) >= kept {
		return lines
	}
	return append(lines, line)
}

// cutStacks, çıktıyı Go'nun ölürken yazdığı dökümün başladığı yerden böler. Ardından
// döküm gelmeyen bir "panic:" satırı yalnızca yazdırılmış bir yazıdır.
func cutStacks(output string) (before, stacks string) {
	if !strings.Contains(output, "goroutine ") {
		return output, ""
	}
	end := dump.FindStringIndex(output)
	if end == nil {
		return output, ""
	}
	near := max(0, end[0]-4096)
	if start := fatal.FindStringIndex(output[near:end[0]]); start != nil {
		return output[:near+start[0]], output[near+start[0]:]
	}
	return output[:end[0]], output[end[0]:]
}

func (t *Transcript) noteMishap(m []string) {
	switch {
	case t.Stop != NotStopped:
		return
	case m[4] != "":
		t.Stop = NoMemory
	case m[5] != "":
		t.Stop = TooSlow
	default:
		t.Stop, t.Crash = Caught, m[3]
	}
	t.addPlace(m[1], m[2])
}

func (t *Transcript) readStacks(stacks, dir string) {
	head := stacks[:dump.FindStringIndex(stacks)[0]]
	switch first, _, _ := strings.Cut(head, "\n"); {
	case t.Stop != NotStopped || head == "":
	case strings.Contains(head, "stack exceeds"):
		t.Stop, t.Crash = Overflow, "fatal error: stack overflow"
	// Bellek sınırı çöp toplayıcının kendi isteğine denk gelirse Go, panic bile diyemeden SIGSEGV ile ölür.
	case strings.Contains(head, "out of memory"), strings.Contains(head, "cannot allocate memory"), strings.HasPrefix(head, "SIGSEGV"):
		t.Stop = NoMemory
	case strings.HasPrefix(head, "panic: test timed out"), strings.HasPrefix(head, "*** Test killed"):
		t.Stop = TooSlow
	default:
		t.Stop = Panic
		t.Crash, _, _ = strings.Cut(first, " [recovered")
	}
	for _, m := range frame.FindAllStringSubmatch(stacks, -1) {
		if file, ours := strings.CutPrefix(m[1], dir+"/"); ours {
			t.addPlace(file, m[2])
		}
	}
}

// addPlace, testin ve hakemin satırlarını saymaz: öğrencinin bakacağı yer orası değildir.
// talim_test.go'yu ise öğrenci yazar. İçi boş bir döngünün satırı yoktur; Go onun için 1 yazar.
func (t *Transcript) addPlace(file, line string) {
	number, _ := strconv.Atoi(line)
	place := Place{file, number}
	ours := strings.HasSuffix(file, "_test.go") && path.Base(file) != "talim_test.go" || strings.HasSuffix(file, "/referee.go")
	if number > 1 && !ours && len(t.Places) < 4 && !slices.Contains(t.Places, place) {
		t.Places = append(t.Places, place)
	}
}
