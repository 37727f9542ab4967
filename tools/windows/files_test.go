//go:build windows

package windows

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/windows"

	"example.com/gogiller/internal/disk"
)

// hold, dosyayı test bitene kadar açık tutar; share, bu sırada başkalarının yapabildikleridir.
// Excel yalnızca okumaya izin verir.
func hold(t *testing.T, name string, share uint32) {
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr(name), windows.GENERIC_READ|windows.GENERIC_WRITE,
		share, nil, windows.OPEN_EXISTING, 0, 0)
	must(t, err)
	t.Cleanup(func() { must(t, windows.CloseHandle(handle)) })
}

func TestHeldFile(t *testing.T) {
	const cause = "başka bir programda açık"
	dir := t.TempDir()
	grades, secret := filepath.Join(dir, "notlar.csv"), filepath.Join(dir, "liste.txt")
	class := filepath.Join(dir, "sınıf")
	write(t, filepath.Join(class, "Ayşe", "alistirma.go"), answers(t, ""))
	write(t, grades, "eski")
	write(t, secret, "Ayşe\n")
	hold(t, grades, windows.FILE_SHARE_READ)
	hold(t, secret, 0)

	expect(t, defter(root, "puanla", "-csv", grades, class), 1, "notlar.csv yazılamıyor", cause, "!sınanıyor")
	expect(t, defter(root, "puanla", "-liste", secret, class), 1, "liste.txt okunamadı", cause)
	// Çizelge, puanlama sürerken de açılmış olabilir.
	if err := disk.Replace(grades, []byte("yeni")); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("Replace = %v; beklenen neden %q", err, cause)
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) != 3 {
		t.Errorf("klasörde %v kaldı, hata %v; geçici dosya silinmeliydi", left, err)
	}

	expect(t, built(dir, "04-bitmap", "-resim", secret), 1, cause, `!\\`)
	expect(t, built(dir, "05-life", "-desen", secret), 1, cause, `!\\`)
	expect(t, built(dir, "11-hangman", "-kaynak", secret), 1, cause, `!\\`)
	expect(t, built(dir, "memory", "-puanlar", secret), 0, cause)
}

// Wine, Linux'un hep dolu olan aygıtına yazana Windows'un "disk dolu" hatasını verir.
func TestFullDisk(t *testing.T) {
	full, err := os.OpenFile(`Z:\dev\full`, os.O_WRONLY, 0)
	if err != nil {
		t.Skip("dolu bir disk yalnızca Wine altında bulunur:", err)
	}
	defer full.Close()
	for line, want := range map[string]string{
		"defter liste -json": "diskte yer yok", "04-bitmap -emoji": "disk", "05-life": "disk", "06-leet selam": "disk",
	} {
		words := strings.Fields(line)
		cmd := built(root, words[0], words[1:]...)
		cmd.Stdout = full
		expect(t, cmd, 1, "yazılamadı", want)
	}
}

func TestClosedPipe(t *testing.T) {
	cmd := defter(root, "liste", "-json")
	cmd.Stdout = closedPipe(t)
	expect(t, cmd, 0, "!yazılamadı")
}

// permit, klasörün erişim listesini SDDL ile yazılmış olanla değiştirir.
func permit(t *testing.T, dir, sddl string) {
	descriptor, err := windows.SecurityDescriptorFromString(sddl)
	must(t, err)
	list, _, err := descriptor.DACL()
	must(t, err)
	must(t, windows.SetNamedSecurityInfo(dir, windows.SE_FILE_OBJECT,
		windows.DACL_SECURITY_INFORMATION|windows.PROTECTED_DACL_SECURITY_INFORMATION, nil, nil, list, nil))
}

func TestReadOnlyFolder(t *testing.T) {
	dir, class := t.TempDir(), t.TempDir()
	write(t, filepath.Join(class, "Ayşe", "alistirma.go"), answers(t, ""))
	permit(t, dir, "D:(D;;0x6;;;WD)(A;;FA;;;WD)") // kimse dosya ya da klasör ekleyemez
	defer permit(t, dir, "D:(A;;FA;;;WD)")
	if os.WriteFile(filepath.Join(dir, "deneme"), nil, 0o644) == nil {
		t.Skip("bu kullanıcı salt okunur klasöre de yazabiliyor")
	}
	expect(t, defter(root, "puanla", "-csv", filepath.Join(dir, "notlar.csv"), class), 1, "notlar.csv yazılamıyor: izin yok")
	expect(t, defter(root, "kopyala", "1", filepath.Join(dir, "benim")), 1, "izin yok")
	expect(t, defter(root, "dagit", filepath.Join(dir, "hafta.zip")), 1, "hafta.zip yazılamıyor: izin yok")
}
