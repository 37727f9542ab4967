package main

import (
	"os"
	"path/filepath"
)

func writeGames(s *site) error {
	goroot, err := s.askGo("env", "GOROOT")
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return s.write("oyunlar/wasm_exec.js", glue)
}
