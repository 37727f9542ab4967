package main

import (
	"errors"
	"html"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gogiller/tools/internal/repo"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(t *testing.T, file, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// publish, root'taki kitabın sayfalarını ve verisini dir'e yazar; oradaki bütün dosyaları verir.
func publish(t *testing.T, root, dir string, solutions bool) (*site, map[string]string) {
	t.Helper()
	s := must(openSite(root, dir, solutions))
	if err := errors.Join(writeData(s), writePages(s)); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return s, files
}

var reference = regexp.MustCompile(`<[a-z]+ [^>]*?(?:href|src)="([^"]*)"`)

// references, bir sayfanın site içindeki bağlantılarıdır; yolları sitenin köküne göredir.
func references(name, page string) (links []*url.URL) {
	for _, m := range reference.FindAllStringSubmatch(page, -1) {
		u := must(url.Parse(html.UnescapeString(m[1])))
		if u.Scheme != "" {
			continue
		}
		switch {
		case u.Path == "":
			u.Path = name
		case strings.HasSuffix(u.Path, "/"):
			u.Path = path.Join(path.Dir(name), u.Path, "index.html")
		default:
			u.Path = path.Join(path.Dir(name), u.Path)
		}
		links = append(links, u)
	}
	return links
}

func checkLinks(t *testing.T, files map[string]string) {
	t.Helper()
	reached := map[string]bool{}
	for name, page := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		for _, u := range references(name, page) {
			target, found := files[u.Path]
			reached[u.Path] = reached[u.Path] || u.Path != name
			if !found && !strings.HasPrefix(u.Path, "betik/") {
				t.Errorf("%s: %s diye bir dosya yok", name, u.Path)
			} else if u.Fragment != "" && !strings.Contains(target, ` id="`+u.Fragment+`"`) {
				t.Errorf("%s: %s içinde #%s yok", name, u.Path, u.Fragment)
			}
			if file := u.Query().Get("dosya"); file != "" {
				data := files["veri/"+strings.TrimPrefix(path.Dir(u.Path), "duzenle/")+".json"]
				if _, shown, _ := strings.Cut(data, `"shown":`); !strings.Contains(shown, strconv.Quote(file)) {
					t.Errorf("%s: %s düzenleyicisi %s dosyasını göstermiyor", name, u.Path, file)
				}
			}
		}
	}
	for name := range files {
		if path.Ext(name) == ".html" && !reached[name] {
			t.Errorf("%s sayfasına hiçbir bağlantı gitmiyor", name)
		}
	}
}

func TestBookPages(t *testing.T) {
	s, files := publish(t, must(repo.Root()), t.TempDir(), true)
	t.Run("bağlantılar", func(t *testing.T) { checkLinks(t, files) })

	for _, l := range s.Course(nil) {
		t.Run(l.Name, func(t *testing.T) {
			name := l.Game.Dir + "/index.html"
			chapter, source := files[name], string(s.Read(l.Game.Dir, "README.md"))
			var wanted []string
			for _, dir := range append(s.steps(l), l.Game.Dir) {
				wanted = append(wanted, "duzenle/"+dir+"/index.html")
			}
			for _, task := range l.Tasks() {
				page := "gorev/" + task.ID + "/index.html"
				wanted = append(wanted, page)
				if got := strings.Count(files[page], "<details>"); got != len(task.Hints) {
					t.Errorf("%s: %d ipucu var; beklenen %d", page, got, len(task.Hints))
				}
				_, text, _ := strings.Cut(task.Text, "\n")
				if want := withoutLayout(text); !strings.Contains(withoutLayout(searchable(files[page])), want) {
					t.Errorf("%s, görevin metnini olduğu gibi göstermiyor:\n%s", page, text)
				}
			}
			for _, page := range wanted {
				if !slices.ContainsFunc(references(name, chapter), func(u *url.URL) bool { return u.Path == page }) {
					t.Errorf("bölümden %s sayfasına bağlantı yok", page)
				}
			}
			for markup, want := range map[string]int{
				`<section class="play" data-game="` + l.Game.Dir + `"`: 1,
				`<div class="chart"`: strings.Count(source, "```mermaid"),
				`<a class="tinker"`:  strings.Count(source, "<!-- kurcala"),
				"<details>":          strings.Count(source, "<details>"),
				"<!--":               0,
			} {
				if got := strings.Count(chapter, markup); got != want {
					t.Errorf("bölümde %d tane %s var; beklenen %d", got, markup, want)
				}
			}
		})
	}

	t.Run("kurcala satırı", func(t *testing.T) {
		lines := strings.Split(string(s.Read("lessons/01-bagels/game.go")), "\n")
		line := 1 + slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "used++") })
		want := `<a class="tinker" href="../../duzenle/lessons/01-bagels/?dosya=lessons/01-bagels/game.go&amp;satir=` + strconv.Itoa(line) + `"`
		if !strings.Contains(files["lessons/01-bagels/index.html"], want) {
			t.Errorf("bölümde %s yok", want)
		}
	})
	t.Run("lisanslar", func(t *testing.T) {
		for _, name := range []string{"Go", "github.com/fatih/color", "golang.org/x/tools", "@xterm/xterm", "@codemirror/view", "@fontsource/literata"} {
			if !strings.Contains(files["lisanslar/index.html"], "<summary>"+name+"</summary>") {
				t.Errorf("%s lisansı sayfada yok", name)
			}
		}
	})
}

var listMarker = regexp.MustCompile(`(?m)^ +(\d+\.|-) `)

// withoutLayout, yazının boşluklardan ve madde imlerinden arınmış hâlidir.
func withoutLayout(text string) string {
	return strings.Join(strings.Fields(listMarker.ReplaceAllString(text, "")), "")
}

func TestTeachersPages(t *testing.T) {
	book, root, dir := must(repo.Root()), filepath.Join(t.TempDir(), "kitap"), t.TempDir()
	if err := repo.Copy(book, root); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(filepath.Join(book, "web"), filepath.Join(root, "web")); err != nil {
		t.Skip("sembolik bağ kurulamıyor:", err)
	}
	// Öğretmen bir çözümü kendi kopyasına almış, ona bağlantı vermiş, bir de gizli test yazmış.
	const answer, hidden = "oğretmeninYanıtı", "gizliTestinAdı"
	for _, file := range []string{"_cozumler/05-life/alistirma.go", "lessons/05-life/alistirma.go"} {
		solved := string(must(os.ReadFile(filepath.Join(book, "_cozumler/05-life/alistirma.go"))))
		put(t, filepath.Join(root, file), solved+"\nconst "+answer+" = 1\n")
	}
	put(t, filepath.Join(root, "lessons/05-life/gizli_test.go"), "package main\n\nconst "+hidden+" = 1\n")
	put(t, filepath.Join(root, "docs/sinif.md"), "# Sınıf <b>\n\n[Yanıt](../_cozumler/05-life/alistirma.go), [test](../lessons/05-life/gizli_test.go)\n")
	put(t, filepath.Join(root, "odev.txt"), "5/2\n5/t3\n")
	put(t, filepath.Join(dir, "CNAME"), "kitap.example")

	const answerPage = "kaynak/_cozumler/05-life/alistirma.go/index.html"
	if _, files := publish(t, root, dir, true); !strings.Contains(files[answerPage], answer) {
		t.Fatal("çözümlü baskıda, bağlantı verilen çözüm yok")
	}
	_, files := publish(t, root, dir, false)
	checkLinks(t, files)
	for name, text := range files {
		if strings.Contains(text, answer) || strings.Contains(text, hidden) || strings.Contains(name, "cozum") {
			t.Errorf("%s, çözümsüz baskıda bir yanıtı ya da gizli testi ele veriyor", name)
		}
	}
	if files["CNAME"] == "" {
		t.Error("öğretmenin koyduğu CNAME silindi")
	}
	if !strings.Contains(files["docs/sinif/index.html"], ">Sınıf &lt;b&gt;</h1>") {
		t.Error("öğretmenin eklediği kılavuz, başlığıyla sitede yok")
	}
	for page, want := range map[string]int{"lessons/05-life": 2, "ilerleme": 2, "gorev/05-life/2": 1, "gorev/05-life/t3": 1, "gorev/05-life/1": 0} {
		if got := strings.Count(files[page+"/index.html"], `class="homework">Ödev<`); got != want {
			t.Errorf("%s sayfasında %d ödev işareti var; beklenen %d", page, got, want)
		}
	}
}

func TestForeignFolderIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "veri", "notlar.csv"), "")
	if _, err := openSite(must(repo.Root()), dir, true); err == nil || !strings.Contains(err.Error(), "içinde veri var") {
		t.Errorf("dolu klasör için hata %v; içindekini söyleyen bir hata beklenirdi", err)
	}
	if entries := must(os.ReadDir(dir)); len(entries) != 1 {
		t.Errorf("reddedilen klasörde artık %v var", entries)
	}
}

func TestChooseParts(t *testing.T) {
	if got := must(chooseParts("betikler", true)); !slices.ContainsFunc(got, func(p part) bool { return p.name == "veri" }) {
		t.Error("-cozumsuz, -yalniz ile birlikteyken eski çözümleri yerinde bırakıyor")
	}
	if _, err := chooseParts("veri,sayfa", false); err == nil || !strings.Contains(err.Error(), `"sayfa" diye bir parça yok`) {
		t.Errorf("yanlış parça adı için hata %v", err)
	}
}

func TestListen(t *testing.T) {
	busy := must(listen("127.0.0.1:0"))
	defer busy.Close()
	for address, want := range map[string]string{
		"8080": "bir adres değil", "127.0.0.1:99999": "bir adres değil", busy.Addr().String(): "port başka bir programda",
	} {
		if _, err := listen(address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("listen(%q) hatası %v; içinde %q beklenirdi", address, err, want)
		}
	}
	if got := browserAddress(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080}); got != "http://localhost:8080/" {
		t.Errorf("[::]:8080 için adres %q", got)
	}
}

func TestParseChart(t *testing.T) {
	chart, ok := parseChart("flowchart TD\n  A([\"Başla\"]) --> B{\"Bitti mi?\"}\n  B -- \"evet, bitti\" --> C & D[\"Çık\"] --> A\n")
	const want = "Başla → Bitti mi?; Bitti mi? evet, bitti → C; Bitti mi? evet, bitti → Çık; C → Başla; Çık → Başla"
	if !ok || chart.words != want {
		t.Errorf("şemanın okları %q (%v); beklenen %q", chart.words, ok, want)
	}
	for _, source := range []string{"sequenceDiagram\n  A --> B", "flowchart TD\n  A -.-> B", "flowchart TD\n  A((\"daire\"))"} {
		if _, ok := parseChart(source); ok {
			t.Errorf("%q çevrilemez; yazısıyla gösterilmeliydi", source)
		}
	}
}
