package pool

import "testing"

// OwnLimits gives a test's bubble limits of its own, at which its clock can run.
func OwnLimits(t *testing.T) {
	t.Helper()
	oldCores, oldBackground := cores, background
	cores, background = make(limit, cap(cores)), make(limit, cap(background))
	t.Cleanup(func() { cores, background = oldCores, oldBackground })
}
