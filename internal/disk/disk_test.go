package disk

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holds, name'de want'ın yazdığına ve yanında geçici bir dosya kalmadığına bakar.
func holds(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want || err != nil {
		t.Errorf("%s = %q, %v; beklenen %q", filepath.Base(name), got, err, want)
	}
	if entries, _ := os.ReadDir(filepath.Dir(name)); len(entries) != 1 {
		t.Errorf("klasörde tek dosya olmalıydı: %v", entries)
	}
}

func TestReplace(t *testing.T) {
	name := filepath.Join(t.TempDir(), "notlar.csv")
	for _, text := range []string{"uzunca bir yazı", "kısa"} {
		must(t, Writable(name))
		must(t, Replace(name, []byte(text)))
		must(t, Writable(name))
		holds(t, name, text)
	}
}

func TestReplaceKeepsLinkAndMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows'ta izin bitleri yok, sembolik bağ da yetki ister")
	}
	name, link := filepath.Join(t.TempDir(), "asıl"), filepath.Join(t.TempDir(), "bağ")
	must(t, os.WriteFile(name, nil, 0o600))
	must(t, os.Symlink(name, link))
	must(t, Replace(link, []byte("yeni")))
	holds(t, name, "yeni")
	info, err := os.Stat(name)
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("izinler %v oldu; 0600 kalmalıydı", info.Mode())
	}
}

func TestUnwritable(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{dir, filepath.Join(dir, "yok", "notlar.csv")} {
		for call, err := range map[string]error{"Writable": Writable(name), "Replace": Replace(name, nil)} {
			if err == nil || !strings.HasPrefix(err.Error(), name+" yazılamıyor: ") {
				t.Errorf("%s(%q) = %v; dosyayı anan bir hata bekleniyordu", call, name, err)
			}
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("geride dosya kaldı: %v", entries)
	}
}

func TestHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for path, want := range map[string]string{
		"~":            home,
		"~/benim":      filepath.Join(home, "benim"),
		`~\benim\oyun`: filepath.Join(home, "benim", "oyun"),
		"~benim":       "~benim",
		"./~/benim":    "./~/benim",
		"":             "",
	} {
		if got := Home(path); got != want {
			t.Errorf("Home(%q) = %q; beklenen %q", path, got, want)
		}
	}
}
