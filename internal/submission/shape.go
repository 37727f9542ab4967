package submission

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Bir klasör ya da arşiv bir öğrencinin teslimi mi, bütün bir sınıf mı? Ders sistemlerinin
// adları kesindir. Düz klasörlerde adlara bakar, kuşkuda kalırsak bölmeyiz.
var (
	// Yalnızca bir deponun ya da bir dersin içinde bulunanlar
	repoName = regexp.MustCompile(`^(go\.(mod|work)|main\.go|lessons|practice|projects|\d\d-[a-z]+(\.zip)?)$`)
	// Öğrencilerin kendi klasörlerine verdiği adlar
	workName  = regexp.MustCompile(`(?i)^_?(\d+\W*)?([oö]dev|ders|hafta|al[iı][sş]t[iı]rma|talim|proje|soru|lab\d|eski|yeni|son|ilk|kopya|yedek|deneme|lesson|week|version|sürüm|gogiller)(i?m|ler|lar)?(\PL|$)|\boyunu?\b|klasör`)
	className = regexp.MustCompile(`(?i)s[iı]n[iı]f|[sş]ube|teslimler|[oö][gğ]renciler|class|submissions`)
	firstName = regexp.MustCompile(`^\p{Lu}\pL+$`)
	fullName  = regexp.MustCompile(`^\p{Lu}\pL+([ _]\p{Lu}\pL+)+$`)
	number    = regexp.MustCompile(`\d{6,}`)
)

// Teams, teslim edilenleri taslaklardan ayrı bir klasöre koyar.
const (
	teamsSubmitted = "Submitted files"
	teamsDrafts    = "Working files"
)

// maxWrappers, öğrencilere varana dek inilecek en çok klasör sayısıdır.
const maxWrappers = 5

// isClass, n'nin öğrencileri (ya da onları saran klasörü) içerdiğini söyler.
// alone, yanında başka bir teslim olmadığıdır.
func isClass(n *node, alone bool, depth int) bool {
	kids := owned(n.children())
	if !n.mode.IsDir() || len(kids) == 0 || depth > maxWrappers || parse(n.name, true).id != "" {
		return false
	}
	if n.name == teamsSubmitted || slices.ContainsFunc(kids, func(kid *node) bool { return kid.name == teamsSubmitted || kid.label().folder != "" }) {
		return true
	}
	isRepo := slices.ContainsFunc(n.children(), func(kid *node) bool { return repoName.MatchString(kid.name) })
	named := className.MatchString(n.name) && !isRepo
	if len(kids) == 1 && !isRepo && (isClass(kids[0], alone, depth+1) || named && alone && kids[0].isArchive()) {
		return true
	}
	certain, people, everyone := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, kid := range kids {
		l := kid.label()
		who := cmp.Or(number.FindString(l.student), l.key()) // 20230101_odev1 ile 20230101_odev2 aynı kişinin
		everyone[who] = true
		switch {
		case workName.MatchString(l.student) || strings.HasPrefix(l.student, n.name+" ") || strings.HasPrefix(l.student, n.name+"_"):
		case l.id != "" || slices.ContainsFunc(kid.children(), func(task *node) bool { return versions(task) > 0 }):
			certain[who], people[who] = true, true
		case named || isPerson(kid, alone && !isRepo):
			people[who] = true
		}
	}
	if 2*len(people) <= len(everyone) {
		return false
	}
	isSomeones := fullName.MatchString(n.name) || number.MatchString(n.name) && !alone
	return len(certain) > 1 || named && len(certain) > 0 || len(people) > 1 && (named || !isSomeones || workName.MatchString(n.name))
}

// isPerson, n'nin bir öğrenciye benzediğini söyler. Sınıfta başka aday yoksa tek bir ad da yeter.
func isPerson(n *node, alone bool) bool {
	name := n.label().student
	isGame := goExt(n.name) != "" || slices.ContainsFunc(n.children(), func(kid *node) bool { return kid.name == "main.go" })
	hasLessons := slices.ContainsFunc(n.children(), func(kid *node) bool { return kid.mode.IsDir() && repoName.MatchString(kid.name) })
	return number.MatchString(name) || fullName.MatchString(name) && (alone || !isGame) ||
		alone && !isGame && (hasLessons || firstName.MatchString(name))
}

func owned(nodes []*node) []*node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.label().student == "" || skipped(n.name) })
}

// versions, klasördeki sürüm klasörlerini sayar.
func versions(n *node) (count int) {
	for _, kid := range n.children() {
		if kid.mode.IsDir() && versionFolder.MatchString(kid.name) {
			count++
		}
	}
	return count
}

// flatten, sınıfı saran klasörleri aşıp öğrencilerin dosya ve klasörlerine iner.
func flatten(kids []*node, depth int) (items, unowned []*node) {
	alone := len(owned(kids)) == 1
	teams := slices.ContainsFunc(kids, func(kid *node) bool { return kid.name == teamsSubmitted })
	for _, kid := range kids {
		switch {
		case kid.label().student == "" || skipped(kid.name) || teams && kid.name == teamsDrafts:
			unowned = append(unowned, kid)
		case isClass(kid, alone, depth):
			inner, rest := flatten(kid.children(), depth+1)
			items, unowned = append(items, inner...), append(unowned, rest...)
		default:
			items = append(items, kid)
		}
	}
	return items, unowned
}
