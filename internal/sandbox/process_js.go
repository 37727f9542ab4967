package sandbox

import (
	"errors"
	"os/exec"
)

// Tarayıcıda süreç yoktur. Paket, sonuç türlerini kullananlar orada da derlensin diye derlenir.

func limit(job Job) []string { return job.Args }

func start(*exec.Cmd, Job) (killAll func(), err error) { return nil, errors.ErrUnsupported }
