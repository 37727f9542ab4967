package submission

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// cp857, Türkçe Windows'un zip adlarında kullandığı kod sayfasının CP850'den ayrılan harfleridir.
var cp857 = map[byte]rune{0x8D: 'ı', 0x98: 'İ', 0x9E: 'Ş', 0x9F: 'ş', 0xA6: 'Ğ', 0xA7: 'ğ'}

// decode, bir dosya adını NFC biçiminde UTF-8'e çevirir. Türkçe harfler CP857'de
// 0x80-0xA7 arasında, Windows-1254'te bunun üstündedir; hangisi olduğu buradan belli olur.
func decode(name string) string {
	if utf8.ValidString(name) {
		return norm.NFC.String(name)
	}
	dos := slices.ContainsFunc([]byte(name), func(b byte) bool { return b >= 0x80 && b <= 0xA7 })
	var text strings.Builder
	for _, b := range []byte(name) {
		switch letter, differs := cp857[b]; {
		case !dos:
			text.WriteRune(charmap.Windows1254.DecodeByte(b))
		case differs:
			text.WriteRune(letter)
		default:
			text.WriteRune(charmap.CodePage850.DecodeByte(b))
		}
	}
	return text.String()
}

// skipped, yolun bakılmayan bir yerden geçtiğini söyler.
func skipped(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if hidden(part) || part == "testdata" || part == "_cozumler" || part == "_yedek" {
			return true
		}
	}
	return false
}

// hidden, adın kullanıcının değil, bir programın koyduğu bir şeye ait olduğunu söyler.
func hidden(name string) bool {
	return name != "." && strings.HasPrefix(name, ".") || name == "__MACOSX"
}

// extension, name'in hangi uzantıyla bittiğini söyler; büyük küçük harfe bakmaz.
func extension(name string, known ...string) string {
	for _, ext := range known {
		if len(name) > len(ext) && strings.EqualFold(name[len(name)-len(ext):], ext) {
			return ext
		}
	}
	return ""
}

func goExt(name string) string { return extension(name, ".go", ".go.txt") }

// label, sınıf klasöründeki bir addan okunanlardır.
type label struct {
	student    string // dosya kimsenin değilse boş
	id         string // Moodle'ın ya da Canvas'ın öğrenciye verdiği kimlik
	folder     string // Moodle'daki klasör adı
	attachment string // Canvas'ın dosyaya verdiği, gittikçe artan kimlik
	late       bool
	top, file  string // teslimin içinde alacağı yol: top/file ya da yalnızca top
}

var (
	moodleName = regexp.MustCompile(`^((.+?)_(\d+)_assignsubmission_([a-z]+))(_?)(.*)$`)
	canvasName = regexp.MustCompile(`^(\p{Ll}[^\d\s\p{Lu}]*?)_(LATE_|late_)?(\d{1,18})_(?:(\d{2,18})_(.+)|(text|link)\.html)$`)
)

func parse(name string, isDir bool) label {
	if m := moodleName.FindStringSubmatch(name); m != nil {
		l := label{student: m[2], id: m[3], folder: m[2] + "_" + m[3] + "_assignsubmission_file", top: m[1], file: m[6]}
		switch {
		case isDir && l.file == "":
			l.folder += m[5]
		case m[4] == "onlinetext" && l.file == ".html":
			l.file = typedText
		case m[5] == "" || strings.Trim(l.file, ".") == "":
			l.top, l.file = name, "" // ön ekten sonra bir dosya adı yok: …_file.zip
		}
		return l
	}
	if m := canvasName.FindStringSubmatch(name); m != nil && !isDir && strings.Trim(m[5]+m[6], ".") != "" {
		student := strings.Join(strings.Fields(strings.NewReplacer("--", " ", "_", " ").Replace(m[1])), " ")
		return label{student: student, id: m[3], attachment: m[4], late: m[2] != "", top: student, file: cmp.Or(m[5], typedText)}
	}
	switch stem := name[:len(name)-len(archiveExt(name)+goExt(name))]; {
	case isDir:
		return label{student: name, top: name}
	case archiveExt(name) != "":
		return label{student: stem, top: name}
	case goExt(name) != "":
		return label{student: stem, top: stem, file: name}
	}
	return label{}
}

// key, aynı öğrencinin dosyalarında aynıdır.
func (l label) key() string { return l.student + "/" + l.id }
