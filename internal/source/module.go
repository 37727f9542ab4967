package source

import (
	"slices"

	"golang.org/x/mod/modfile"
)

// ModulePath, go.mod'daki modül adıdır; yoksa boştur. Dosyanın kodlaması ya da
// öbür satırları bozuk olsa da adı bulur.
func ModulePath(goMod []byte) string {
	text := Decode(goMod)
	if file, err := modfile.ParseLax("go.mod", text, nil); err == nil && file.Module != nil {
		return file.Module.Mod.Path
	}
	return modfile.ModulePath(text)
}

// withModulePath, yalnızca modülün adını değiştirir. Okunamayan go.mod'a dokunmaz.
func withModulePath(goMod []byte, name string) []byte {
	file, err := modfile.ParseLax("go.mod", goMod, nil)
	if err != nil || file.Module == nil {
		return goMod
	}
	line, text := file.Module.Syntax, modfile.AutoQuote(name)
	if !line.InBlock {
		text = "module " + text
	}
	return slices.Concat(goMod[:line.Start.Byte], []byte(text), goMod[line.End.Byte:])
}
