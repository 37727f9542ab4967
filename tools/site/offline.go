package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// writeOffline, service worker'ı sitenin köküne yazar; kapsamı durduğu klasörü aşamaz. İçindeki
// liste her baskıda değişir, tarayıcı da yeni bir baskı çıktığını bundan anlar.
func writeOffline(s *site) error {
	site := os.DirFS(s.dir)
	scripts, _ := fs.Glob(site, "betik/*") // Glob yalnızca desen bozuksa hata verir
	heavy, _ := fs.Glob(site, "*/*.bin")
	for i, name := range heavy {
		heavy[i] = name[strings.LastIndex(name, "-")+1:] // özeti yeter; bu listeyi her okur indirir
	}
	edition, err := json.Marshal(map[string][]string{"scripts": append([]string{}, scripts...), "heavy": append([]string{}, heavy...)})
	if err != nil {
		return err
	}
	return s.write("sw.js", fmt.Appendf(nil, "self.edition = %s;\nimportScripts(\"betik/offline-worker.js\");\n", edition))
}
