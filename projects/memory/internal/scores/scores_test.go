package scores

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func entry(score int) Entry {
	return Entry{Score: score, Moves: 15, Seconds: 40, When: time.Date(2026, 4, 23, 12, 0, 0, 0, time.UTC)}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "puanlar.txt") }

// wantTable, listedeki puanları ve ilk sorunun iletisini sınar; problem boşsa sorun olmamalıdır.
func wantTable(t *testing.T, table Table, problem string, want ...int) {
	t.Helper()
	var got []int
	for _, e := range table.Top {
		got = append(got, e.Score)
	}
	if !slices.Equal(got, want) {
		t.Errorf("puanlar %v; beklenen %v", got, want)
	}
	if (problem == "") != (len(table.Problems) == 0) || problem != "" && !strings.Contains(table.Problems[0].Detail, problem) {
		t.Errorf("sorunlar %q; beklenen %q", table.Problems, problem)
	}
}

func TestVersion1StaysReadable(t *testing.T) {
	table := NewStore("testdata/v1.txt").Load()
	wantTable(t, table, "", 868, 801, 742, 742, 655)
	if want := (Entry{742, 18, 71, time.Date(2026, 3, 3, 20, 41, 12, 0, time.UTC)}); table.Rank(want) != 3 {
		t.Errorf("%v üçüncü olmalıydı: %v", want, table.Top)
	}
}

func TestAddWritesVersion1(t *testing.T) {
	path := filepath.Join(t.TempDir(), "yeni", "klasör", "puanlar.txt")
	wantTable(t, NewStore(path).Load(), "")
	e := Entry{-20, 15, 40, time.Date(2026, 4, 23, 15, 0, 0, 999, time.FixedZone("", 3*60*60))}
	if table := NewStore(path).Add(e); table.Rank(e) != 1 || table.Rank(entry(5)) != 0 {
		t.Errorf("listede yalnızca %v olmalıydı: %v", e, table)
	}
	if got, want := read(t, path), "\nv1 puan=-20 hamle=15 saniye=40 tarih=2026-04-23T12:00:00Z\n"; got != want {
		t.Errorf("dosya %q; beklenen %q", got, want)
	}
}

func TestTiesGoToFewerMovesThenSecondsThenAge(t *testing.T) {
	early, late := time.Unix(1, 0), time.Unix(2, 0)
	order := []Entry{{9, 9, 9, late}, {8, 1, 9, late}, {8, 2, 1, late}, {8, 2, 2, early}, {8, 2, 2, late}}
	for i := range len(order) - 1 {
		if compare(order[i], order[i+1]) >= 0 {
			t.Errorf("%v, %v kaydından önce gelmeli", order[i], order[i+1])
		}
	}
}

func TestDefaultFileIsInTheConfigFolder(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, dir)
	}
	if path := NewStore("").path; !strings.HasPrefix(path, dir) || filepath.Base(path) != "hafiza-puanlar.txt" {
		t.Errorf("varsayılan dosya %s; %s altında olmalıydı", path, dir)
	}
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, "")
	}
	wantTable(t, NewStore("").Add(entry(1)), "-puanlar ile", 1)
}

func TestFileSavedAgainByAnEditor(t *testing.T) {
	sample := read(t, "testdata/v1.txt")
	records := sample[strings.Index(sample, "v1 puan"):]
	wide := func(before, after string) (text string) {
		for _, char := range strings.ReplaceAll(records, "\n", "\r\n") {
			text += before + string(char) + after
		}
		return text
	}
	for name, text := range map[string]string{
		"CRLF":           strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(sample, "\n", "\r"),
		"BOM":            "\uFEFF" + records,
		"UTF-16 LE":      "\xFF\xFE" + wide("", "\x00"),
		"UTF-16 BE":      "\xFE\xFF" + wide("\x00", ""),
		"Windows-1254":   "# \xFEampiyon\n" + records,
		"satır sonu yok": strings.TrimSpace(sample),
		"fazla boşluk":   strings.ReplaceAll(sample, " ", " \t "),
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, tempPath(t), text)
			wantTable(t, NewStore(path).Add(entry(850)), "", 868, 850, 801, 742, 742)
			if after := read(t, path); !strings.HasPrefix(after, text) || after == text {
				t.Errorf("puan aynı dosyanın sonuna eklenmeliydi: %q", after)
			}
		})
	}
}

func TestForeignFileIsReportedAndKept(t *testing.T) {
	good := format(entry(700))
	for name, test := range map[string]struct {
		text, problem string
		want          []int
	}{
		"bozuk satırlar": {good + "eyvah\nvah\n", "3. satır", []int{800, 700}},
		"CRLF":           {"\r\n\r\neyvah", "3. satır", []int{800}},
		"olmayan tarih":  {strings.Replace(good, "-04-", "-13-", 1), "2. satır", []int{800}},
		"başka bir şey":  {"PK\x03\x04\x00\xff", "1. satır", []int{800}},
		"yarım UTF-16":   {"\xFF\xFE\n", "bozuk", []int{800}},
		"yeni sürüm":     {good + "v2 puan=900 oyuncu=x\n", "daha yeni bir sürüm", []int{800, 700}},
		"çok yeni sürüm": {"v10 {}\n", "daha yeni bir sürüm", []int{800}},
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, tempPath(t), test.text)
			NewStore(path).Add(entry(800))
			wantTable(t, NewStore(path).Load(), test.problem, test.want...)
			if after := read(t, path); after != test.text {
				t.Errorf("dosya değişti: %q", after)
			}
			write(t, path, "") // oyuncu dosyayı temizledi
			wantTable(t, NewStore(path).Add(entry(600)), "", 800, 600)
		})
	}
}

func TestHugeFileIsNotRead(t *testing.T) {
	path := write(t, tempPath(t), "")
	if err := os.Truncate(path, maxFileSize+1); err != nil {
		t.Fatal(err)
	}
	wantTable(t, NewStore(path).Add(entry(1)), "8 MB", 1)
}

func TestUnsavedScoreIsShownAndTriedAgain(t *testing.T) {
	blocker := write(t, tempPath(t), "klasörün yerinde bir dosya var")
	path := filepath.Join(blocker, "puanlar.txt")
	store := NewStore(path)
	wantTable(t, store.Add(entry(700)), "v1 puan=700", 700)
	if err := os.Remove(blocker); err != nil {
		t.Fatal(err)
	}
	wantTable(t, store.Add(entry(800)), "", 800, 700)
	wantTable(t, NewStore(path).Load(), "", 800, 700)
}

func TestPlacesThatCannotBeWritten(t *testing.T) {
	wantTable(t, NewStore(t.TempDir()).Add(entry(1)), "bu bir dosya değil", 1)

	path := tempPath(t)
	for _, suffix := range suffixes {
		write(t, path+suffix, "eyvah")
	}
	wantTable(t, NewStore(path).Add(entry(1)), "ek dosyaları da bozuk", 1)
}

func TestReadOnlyFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.Chmod(dir, 0o555); err != nil {
		t.Fatal(err)
	}
	if os.WriteFile(filepath.Join(dir, "deneme"), nil, 0o644) == nil {
		t.Skip("bu kullanıcı salt okunur klasöre de yazabiliyor")
	}
	wantTable(t, NewStore(filepath.Join(dir, "puanlar.txt")).Add(entry(1)), "izin yok", 1)
}

func TestExplainSpeaksTurkish(t *testing.T) {
	for err, want := range map[error]string{
		fs.ErrPermission: "izin yok", syscall.EROFS: "disk salt okunur",
		syscall.ENOSPC: "diskte yer yok", syscall.EIO: "dosyaya ulaşılamıyor",
	} {
		if got := explain("a\x1b[2J", &fs.PathError{Err: err}); got != "a?[2J ("+want+")" {
			t.Errorf("explain(%v) = %q; beklenen neden %q", err, got, want)
		}
	}
}

// Yazma hangi baytta kesilirse kesilsin önceki ve sonraki kayıt okunur; yarım kayıt uydurulmaz.
func TestWriteCutAtEveryByte(t *testing.T) {
	before, cut, after := format(entry(1)), strings.TrimRight(format(entry(-222)), "\n"), format(entry(3))
	for n := range len(cut) {
		c := parse([]byte(before + cut[:n] + after))
		if !slices.Equal(c.entries, []Entry{entry(1), entry(3)}) || c.newer || c.badLine > 0 {
			t.Errorf("%q kesiğiyle okunan: %+v", cut[:n], c)
		}
	}
}

// Disk dolunca aynı kayıt, asıl dosyada da eklerinde de yarım kalabilir.
func TestFilesStayInUseAfterACutWrite(t *testing.T) {
	path, cut := tempPath(t), format(entry(2))[:20]
	for _, suffix := range suffixes {
		write(t, path+suffix, cut)
	}
	write(t, path, format(entry(1))+cut)
	wantTable(t, NewStore(path).Add(entry(3)), "", 3, 1)
	if got := read(t, path); !strings.HasSuffix(got, format(entry(3))) {
		t.Errorf("yeni puan asıl dosyaya eklenmeliydi: %q", got)
	}
}

func TestRecordWrittenTwiceCountsOnce(t *testing.T) {
	path := write(t, tempPath(t), strings.TrimSuffix(format(entry(1)), "\n"))
	write(t, path+".ek1", format(entry(1)))
	wantTable(t, NewStore(path).Load(), "", 1)
}

// Dosyada ne olursa olsun, sonuna eklenen kayıt okunur ve eskileri yerinde kalır.
func FuzzAppend(f *testing.F) {
	for _, seed := range []string{"", format(entry(7)), "v1 puan=7", "v2 x", "\xFF\xFEv\x00", "\xFE\xFF\xD8\x00", "#\r"} {
		f.Add([]byte(seed), int16(-20))
	}
	f.Fuzz(func(t *testing.T, data []byte, score int16) {
		old := parse(data)
		if byteOrder(data) != nil && len(data)%2 == 1 {
			if old.badLine == 0 {
				t.Errorf("yarım kalmış UTF-16 dosya sağlam sanıldı: %q", data)
			}
			return
		}
		e := entry(int(score))
		got := parse(append(bytes.Clone(data), encodeLike(data, format(e))...))
		same := func(a, b Entry) bool { return compare(a, b) == 0 }
		if !slices.EqualFunc(got.entries, append(old.entries, e), same) || got.badLine != old.badLine {
			t.Errorf("%q dosyası eklemeden önce %+v, sonra %+v", data, old, got)
		}
	})
}
