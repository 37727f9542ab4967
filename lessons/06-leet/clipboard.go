// Bu dosya bekleyebilir: panoya yazar ama onu sonsuza kadar beklemez.
// Goroutine'leri ve kanalları 9. bölüm anlatıyor.

package main

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"time"
	"unicode/utf8"

	"github.com/atotto/clipboard"
)

// copyToClipboard, metni panoya koyar; en çok bir buçuk saniye bekler.
func copyToClipboard(text string) error {
	if clipboard.Unsupported {
		return errors.New("pano bulunamadı (xclip ya da wl-clipboard kur)")
	}
	if len(text) > utf8.RuneCountInString(text) && usesClipExe() {
		return errors.New("WSL panosu Türkçeyi bozuyor (xclip kur)")
	}
	if runtime.GOOS == "darwin" {
		// macOS'un pano programı bu ayar olmadan Türkçe harfleri bozar.
		_ = os.Setenv("LC_CTYPE", "UTF-8")
	}
	return within(1500*time.Millisecond, func() error { return clipboard.WriteAll(text) })
}

// usesClipExe, panoya Windows'un clip.exe'siyle yazılıp yazılmayacağını söyler. Kütüphane, WSL'de
// başka program bulamazsa ona UTF-8 gönderir; o ise ASCII dışındaki her harfi bozar.
func usesClipExe() bool {
	has := func(program string) bool {
		_, err := exec.LookPath(program)
		return err == nil
	}
	wayland := os.Getenv("WAYLAND_DISPLAY") != "" && has("wl-copy")
	return runtime.GOOS == "linux" && has("clip.exe") && !wayland && !has("xclip") && !has("xsel")
}

// within, write'ı arka planda başlatır; ya bitmesini ya da sürenin dolmasını bekler.
func within(limit time.Duration, write func() error) error {
	done := make(chan error, 1)
	go func() { done <- write() }()
	select {
	case err := <-done:
		if err != nil {
			// Kütüphanenin iletisi ("exit status 1") oyuncuya bir şey anlatmaz.
			return errors.New("panoya yazılamadı")
		}
		return nil
	case <-time.After(limit):
		return errors.New("pano yanıt vermiyor")
	}
}
