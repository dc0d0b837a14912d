//go:build !unix

package engine

import "os/exec"

// isolate leaves a command as it is: its Cancel kills the one process.
func isolate(*exec.Cmd) {}
