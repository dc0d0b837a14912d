//go:build unix && !linux

package engine

import "syscall"

// dieWithParent does nothing here: an orphan sees only that its input has ended.
func dieWithParent(*syscall.SysProcAttr) {}
