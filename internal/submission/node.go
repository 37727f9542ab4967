package submission

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Bunlar bir sınıf arşivinin diski ve belleği doldurmasını önler. Asıl sınırlar öğrenci başınadır.
const (
	maxClassSize  = 16 << 30
	maxClassNames = 2_000_000
)

// node, diskte ya da bir sınıf arşivinde duran bir dosya ya da klasördür.
type node struct {
	name    string
	mode    fs.FileMode
	path    string // diskteki yeri; arşivdeki klasörlerde ve açılmamış dosyalarda boş
	problem string // arşivden neden çıkarılamadığı
	kids    map[string]*node
}

// follow, öğretmenin gösterdiği bir yoldur; sembolik bağlardan yalnızca bunlar izlenir.
func follow(full string) *node {
	n := &node{name: decode(filepath.Base(full)), path: full, mode: fs.ModeDir}
	if resolved, err := filepath.EvalSymlinks(full); err == nil {
		n.path = resolved
	}
	if info, err := os.Stat(full); err == nil {
		n.mode = info.Mode()
	}
	return n
}

func (n *node) label() label { return parse(n.name, n.mode.IsDir() || n.mode&fs.ModeSymlink != 0) }

func (n *node) isArchive() bool { return n.mode.IsRegular() && archiveExt(n.name) != "" }

// children, klasörün gizli olmayan içeriğini ad sırasıyla verir.
func (n *node) children() (kids []*node) {
	if n.kids == nil && n.mode.IsDir() && n.path != "" {
		n.kids = map[string]*node{}
		entries, _ := os.ReadDir(n.path) // okunamıyorsa nedenini Open bildirir
		for _, e := range entries {
			n.kids[e.Name()] = &node{name: decode(e.Name()), mode: e.Type(), path: filepath.Join(n.path, e.Name())}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(n.kids)) {
		if !hidden(name) {
			kids = append(kids, n.kids[name])
		}
	}
	return kids
}

// trail, arşivdeki bir yolun geçtiği düğümlerdir; eksik olanları kurar. Bakılmayan bir yere varınca durur.
func (n *node) trail(e entry) (nodes []*node) {
	const maxDepth = 64
	parts := strings.SplitN(strings.TrimPrefix(path.Clean("/"+e.name), "/"), "/", maxDepth)
	for i, part := range parts {
		if part == "" {
			break
		}
		if n.kids == nil {
			n.kids = map[string]*node{}
		}
		if n.kids[part] == nil {
			n.kids[part] = &node{name: part, mode: e.mode}
		}
		if n = n.kids[part]; i < len(parts)-1 {
			n.mode = fs.ModeDir
		}
		if nodes = append(nodes, n); skipped(part) {
			break
		}
	}
	return nodes
}

func (n *node) scan(visit func(entry) error) error {
	f, err := os.Open(n.path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // yalnızca okundu
	data, err := whole(f)
	if err != nil {
		return err
	}
	room := int64(maxClassSize)
	return scan(archiveExt(n.name), data, &room, visit)
}

// list, arşivin içindeki adları bir klasör gibi gösterir; hiçbir şeyi diske açmaz.
func (n *node) list() (*node, error) {
	root := &node{name: n.name[:len(n.name)-len(archiveExt(n.name))], mode: fs.ModeDir}
	names := 0
	return root, n.scan(func(e entry) error {
		if names += len(root.trail(e)); names > maxClassNames {
			return refusal("içinde çok fazla dosya var")
		}
		return nil
	})
}

// extract, items'ın dosyalarını arşivden scratch'e açar. Dosyalar orada rastgele adlar alır; böylece
// arşivdeki hiçbir ad diske yol olmaz. Sınırı aşan ya da bozuk çıkan yalnızca kendi sahibini etkiler.
func (n *node) extract(root *node, items []*node, scratch string) error {
	quotas, byOwner, total := map[*node]*quota{}, map[string]*quota{}, int64(0)
	for _, item := range items {
		if l := item.label(); l.student != "" {
			if byOwner[l.key()] == nil {
				byOwner[l.key()] = &quota{}
			}
			quotas[item] = byOwner[l.key()]
		}
	}
	return n.scan(func(e entry) error {
		trail := root.trail(e)
		i := slices.IndexFunc(trail, func(step *node) bool { return quotas[step] != nil })
		if i < 0 || trail[i].problem != "" {
			return nil
		}
		q, leaf := quotas[trail[i]], trail[len(trail)-1]
		before := *q
		err := q.admit(e)
		if err == nil && leaf.mode.IsRegular() && !skipped(e.name) {
			var f *os.File
			if f, err = os.CreateTemp(scratch, ""); err != nil {
				return err
			}
			leaf.path, err = f.Name(), errors.Join(q.copy(f, e), f.Close())
			if total += q.bytes - before.bytes; total > maxClassSize {
				return errEndless
			}
		}
		if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
			return err // öğrencinin suçu değil: disk dolmuş olabilir
		} else if err != nil {
			trail[i].problem, *q = cause(n.name, err), before
		}
		return nil
	})
}
