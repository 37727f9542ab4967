package scores

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"syscall"
	"unicode"
)

// Problem, oyunu durdurmayan ama oyuncunun bilmesi gereken bir sorundur.
type Problem struct {
	Summary string // yan panele sığan birkaç sözcük
	Detail  string // dosyayı, nedeni ve çareyi söyleyen ileti
}

// reason, metni zaten Türkçe olan bir hatadır.
type reason string

func (r reason) Error() string { return string(r) }

const (
	errNoFolder reason = "ayar klasörün bulunamadı; -puanlar ile bir dosya seç"
	errNotFile  reason = "bu bir dosya değil"
	errTooBig   reason = "dosya 8 MB sınırını aşıyor"
	errForeign  reason = "ek dosyaları da bozuk"
)

const keptNote = "Dosyaya dokunmuyorum; yeni puanlar yanındaki .ek dosyasına yazılır."

func damaged(path string, line int) Problem {
	return Problem{"Puan dosyası bozuk", fmt.Sprintf(
		"Puan dosyası bozuk: %s, %d. satır.\n%s\nO satırı düzeltir ya da silersen bu uyarı kalkar.",
		printable(path), line, keptNote)}
}

func tooNew(path string) Problem {
	return Problem{"Dosya yeni sürümden", fmt.Sprintf(
		"Puan dosyasını oyunun daha yeni bir sürümü yazmış: %s\n%s", printable(path), keptNote)}
}

func unreadable(path string, err error) Problem {
	return Problem{"Puanlar okunamadı", "Puanlar okunamadı: " + explain(path, err)}
}

func notSaved(path string, e Entry, err error) Problem {
	return Problem{"Puan kaydedilemedi", fmt.Sprintf(
		"Puan kaydedilemedi: %s\nKaybolmasın istersen şu satırı puan dosyana ekle:\n%s",
		explain(path, err), strings.TrimSpace(format(e)))}
}

// explain, işletim sisteminin İngilizce hatasını Türkçe bir nedene çevirir.
func explain(path string, err error) string {
	cause := reason("dosyaya ulaşılamıyor")
	switch {
	case errors.As(err, &cause): // AsType gibi arar; bulduğunu cause'a yazar
	case errors.Is(err, fs.ErrPermission):
		cause = "izin yok"
	case errors.Is(err, syscall.EROFS), onWindows(err, 19):
		cause = "disk salt okunur"
	case errors.Is(err, syscall.ENOSPC), onWindows(err, 112):
		cause = "diskte yer yok"
	case onWindows(err, 32):
		cause = "başka bir programda açık"
	case missing(err):
		cause = "klasörü açılamıyor"
	}
	if path == "" {
		return string(cause)
	}
	return fmt.Sprintf("%s (%s)", printable(path), cause)
}

// onWindows, hatayı Windows'un kendi koduyla tanır; aynı sayı öbür sistemlerde başka bir şey demektir.
func onWindows(err error, code syscall.Errno) bool {
	return runtime.GOOS == "windows" && errors.Is(err, code)
}

// printable, dosya adındaki denetim karakterlerinin terminale komut olarak gitmesini önler.
func printable(path string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, path)
}
