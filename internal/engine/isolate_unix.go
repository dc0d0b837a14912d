//go:build unix

package engine

import (
	"os/exec"
	"syscall"
)

// isolate gives a command a process group of its own, all of which its Cancel kills.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
