package engine

import "syscall"

// dieWithParent has a process killed if this program is, and so cannot end it.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
