package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// writeJudge, tools/site/hakem programını tarayıcı için derler ve hakem/ altına yazar.
func writeJudge(s *site) error {
	dir, err := os.MkdirTemp("", "gogiller-hakem")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // geçici klasör
	file := filepath.Join(dir, "hakem.wasm")
	cmd := s.wasmGo("tools", "build", "-ldflags=-s -w", "-o", file, "./site/hakem")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	p, err := s.pack("hakem", "hakem", data)
	if err != nil {
		return err
	}
	if err := s.writeJSON("hakem/dizin.json", p); err != nil {
		return err
	}
	return s.sweep("hakem")
}
