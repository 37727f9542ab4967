package denetim

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
)

func TestCopiedAlone(t *testing.T) {
	eachModule(t, func(t *testing.T, module string) {
		dir := filepath.Join(t.TempDir(), "Ödevim 1")
		must(t, os.CopyFS(dir, os.DirFS(filepath.Join(root, module))))
		run(t, dir, "go", "test", "./...")
		if output := run(t, dir, "go", "run", "."); strings.TrimSpace(output) == "" && module != "lessons/06-leet" {
			t.Error("program hiçbir şey yazmadı") // 06 bir süzgeçtir: girdi yoksa çıktı da yok
		}
	})
}

// Tek bir indirme bütün modüllere yetsin diye her kütüphanenin sürümü her yerde aynıdır.
func TestModulesAgree(t *testing.T) {
	allowed := regexp.MustCompile(`^(github.com/(fatih/color|mattn/go-(colorable|isatty)|atotto/clipboard|rivo/uniseg)|golang.org/x/(term|text|sys))$`)
	machinery := []string{".", "cmd/defter", "internal"}
	helpers := []string{"example.com/gogiller/cmd/defter", "example.com/gogiller/internal"}
	versions := map[string]string{}
	work, err := modfile.ParseWork("go.work", []byte(read(t, root, "go.work")), nil)
	must(t, err)
	for _, module := range slices.Concat(machinery, modules) {
		file, err := modfile.Parse(module+"/go.mod", []byte(read(t, root, module, "go.mod")), nil)
		must(t, err)
		inBook := !slices.Contains(machinery, module)
		if file.Go == nil || file.Go.Version != "1.26.0" || file.Toolchain != nil {
			t.Errorf("%s/go.mod: go 1.26.0 demeli, toolchain içermemeli", module)
		}
		for _, replace := range file.Replace {
			if inBook || !slices.Contains(helpers, replace.Old.Path) {
				t.Errorf("%s/go.mod, %s için replace içermemeli", module, replace.Old.Path)
			}
		}
		if !slices.ContainsFunc(work.Use, func(use *modfile.Use) bool { return path.Clean(use.Path) == module }) {
			t.Errorf("%s, go.work'te yok", module)
		}
		for _, require := range file.Require {
			library, version := require.Mod.Path, require.Mod.Version
			forDefter := !inBook && (library == "golang.org/x/mod" || library == "github.com/nwaples/rardecode/v2" || library == "github.com/aymanbagabas/go-udiff" || slices.Contains(helpers, library))
			if !allowed.MatchString(library) && !forDefter || module == "lessons/01-bagels" {
				t.Errorf("%s, %s kütüphanesini kullanmamalı", module, library)
			}
			if other, seen := versions[library]; seen && other != version {
				t.Errorf("%s: %s %s; önceki modüllerde %s", module, library, version, other)
			}
			versions[library] = version
		}
	}
}
