package submission

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"example.com/gogiller/internal/source"
)

const maxCodeFile = 1 << 20

var (
	versionFolder = regexp.MustCompile(`^(?:Version|Sürüm) \d{1,18}$`)
	versionedPath = regexp.MustCompile(`^(.+?)/(?:Version|Sürüm) (\d{1,18})/(.+)$`)
)

// version, bir sürüm klasöründeki dosyadır.
type version struct {
	name, parent, inner string
	number              int64
	funcs               []string
}

// settleVersions, sürüm klasörlerini tek klasöre indirir. Eski bir dosya, ancak daha yeni
// bir sürümde karşılığı varsa düşer: aynı adla ya da başka bir adla aynı fonksiyonlar.
func (t *Tree) settleVersions() {
	var all []version
	for _, name := range t.Names() {
		if m := versionedPath.FindStringSubmatch(name); m != nil {
			number, _ := strconv.ParseInt(m[2], 10, 64) // 18 basamak sığar
			all = append(all, version{name, m[1], m[3], number, t.funcs(name)})
		}
	}
	slices.SortStableFunc(all, func(a, b version) int { return cmp.Compare(b.number, a.number) })
	placed, declaring := map[string]version{}, map[string][]version{}
	for _, v := range all {
		open, name := t.files[v.name], v.parent+"/"+v.inner
		delete(t.files, v.name)
		newer, clash := placed[name]
		if clash && (len(v.funcs) == 0 || len(newer.funcs) == 0 || v.sharedWith(newer) > 0) {
			continue
		}
		if len(v.funcs) > 1 && slices.ContainsFunc(declaring[v.parent+"/"+v.funcs[0]], func(other version) bool {
			return other.number > v.number && v.sharedWith(other) == len(v.funcs)
		}) {
			continue
		}
		if t.files[name] != nil {
			name = v.name // adı aynı, işi başka: örneğin başka bir dersin alistirma.go'su
		}
		t.files[name], placed[name] = open, v
		for _, f := range v.funcs {
			declaring[v.parent+"/"+f] = append(declaring[v.parent+"/"+f], v)
		}
	}
}

func (t *Tree) funcs(name string) []string {
	if goExt(name) == "" {
		return nil
	}
	data, err := t.files[name].read(maxCodeFile)
	if err != nil {
		return nil // nedenini, dosyayı isteyen Read'den öğrenir
	}
	return slices.Sorted(slices.Values(source.Funcs(source.Decode(data))))
}

func (v version) sharedWith(other version) (count int) {
	for _, f := range v.funcs {
		if _, found := slices.BinarySearch(other.funcs, f); found {
			count++
		}
	}
	return count
}
