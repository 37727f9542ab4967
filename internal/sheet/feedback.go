package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.com/gogiller/internal/grade"
	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
)

// Feedback, her öğrenciye KLASÖR/geri-bildirim.html yolunda bir sayfa verir. Karnenin notları
// öğretmene yazılmıştır ve başka öğrencileri anabilir; benzerlikler gibi onlar da sayfaya girmez.
func Feedback(results grade.Results) (source.Files, error) {
	files := source.Files{}
	for i, folder := range folders(results.Cards) {
		card := results.Cards[i]
		card.Notes, card.Similar = nil, nil
		var page bytes.Buffer
		err := pages().ExecuteTemplate(&page, "feedback.html", struct {
			Card grade.Card
			Date time.Time
		}{card, results.Date})
		if err != nil {
			return nil, err
		}
		files[folder+"/geri-bildirim.html"] = []byte(say.Text(page.String()))
	}
	return files, nil
}

// advice, bir dersin uyarılarından öğrenciye de söylenecek olanlardır: notun yalnızca go vet'ten gelen sonu kalır.
func advice(mark grade.Mark) []string {
	mark.Note = strings.TrimSpace(vetFindings.FindString(mark.Note))
	return warnings(mark)
}

var vetFindings = regexp.MustCompile(`(?m)^go vet.*(\n(\s|\S+\.go:\d).*)*`)

// folders, her karneye ayrı bir klasör adı verir. Moodle kendi verdiği adı arar; o yüzden
// o adlar önce dağıtılır ve hedefin dışına çıkmadıkça değişmez.
func folders(cards []grade.Card) []string {
	names := make([]string, len(cards))
	taken := map[string]bool{}
	claim := func(name string) bool {
		// Windows ile macOS büyük harfi, macOS bir de harflerin iki yazılışını ayırt etmez.
		key := strings.ToUpper(strings.ToLower(norm.NFC.String(name)))
		isFree := !taken[key]
		taken[key] = true
		return isFree
	}
	for i, card := range cards {
		if strings.Trim(card.Folder, ". ") != "" && !strings.ContainsAny(card.Folder, "/\\\x00") && claim(card.Folder) {
			names[i] = card.Folder
		}
	}
	for i, card := range cards {
		if names[i] != "" {
			continue
		}
		base := safeName(card.Student)
		names[i] = base
		for n := 2; !claim(names[i]); n++ {
			names[i] = fmt.Sprintf("%s (%d)", base, n)
		}
	}
	return names
}

var (
	forbidden = regexp.MustCompile(`[<>:"/\\|?*]`)
	device    = regexp.MustCompile(`(?i)^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)`)
)

// safeName, adın Windows'ta da klasör adı olabilen hâlidir.
func safeName(name string) string {
	name = strings.Trim(say.Clip(forbidden.ReplaceAllString(say.Line(name), "_"), 60), ". ")
	if device.MatchString(name) {
		return "_" + name
	}
	return cmp.Or(name, "adsız")
}
