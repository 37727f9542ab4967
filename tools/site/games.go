package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"example.com/gogiller/internal/parallel"
)

// writeGames, bitmiş oyunları derleyip oyunlar/ altına yazar; oynamak için derleyiciyi indirmek gerekmez.
func writeGames(s *site) error {
	var dirs []string
	for _, l := range s.Course(s.homework) {
		dirs = append(dirs, l.Game.Dir)
	}
	built, err := os.MkdirTemp("", "oyunlar")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(built) }()
	args := []string{"build", "-ldflags=-s -w", "-o", built}
	for _, dir := range dirs {
		args = append(args, "./"+dir)
	}
	if out, err := s.wasmGo(".", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("derlenemedi: %w\n%s", err, out)
	}

	files, errs := make([]packed, len(dirs)), make([]error, len(dirs))
	parallel.Each(context.Background(), len(dirs), func(i int) {
		name := path.Base(dirs[i])
		var wasm []byte
		if wasm, errs[i] = os.ReadFile(filepath.Join(built, name)); errs[i] == nil {
			files[i], errs[i] = s.pack("oyunlar", name, wasm)
		}
	})
	if err := errors.Join(errs...); err != nil {
		return err
	}
	index := map[string]packed{}
	for i, dir := range dirs {
		index[dir] = files[i]
	}
	return errors.Join(s.writeJSON("oyunlar/oyunlar.json", index), s.writeSamples(), s.writeWasmExec(), s.sweep("oyunlar"))
}

// writeSamples, bölümlerdeki komutların andığı dosyaları toplar; terminal onları programın diskine koyar.
func (s *site) writeSamples() error {
	root := os.DirFS(s.Root)
	samples := map[string]string{}
	for _, pattern := range []string{"lessons/*/resimler/*.txt", "lessons/*/desenler/*.cells", "lessons/*/*.json"} {
		names, _ := fs.Glob(root, pattern)
		for _, name := range names {
			data, err := fs.ReadFile(root, name)
			if err != nil {
				return err
			}
			samples[name] = string(data)
		}
	}
	return s.writeJSON("oyunlar/ornekler.json", samples)
}

// writeWasmExec, Go'nun JavaScript yarısını kopyalar; programları derleyen Go ile aynı sürümden olmalıdır.
func (s *site) writeWasmExec() error {
	goroot, err := s.askGo("env", "GOROOT")
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return s.write("oyunlar/wasm_exec.js", script)
}
