// Package subtest runs the cases of a test that mostly wait.
package subtest

import (
	"sync"
	"testing"
)

// Together runs a subtest for each case, all at once and beside other tests. Parallel
// subtests would run only as many at a time as there are cores.
func Together[C any](t *testing.T, cases map[string]C, test func(*testing.T, C)) {
	t.Helper()
	t.Parallel()
	var running sync.WaitGroup
	for name, c := range cases {
		running.Go(func() { t.Run(name, func(t *testing.T) { test(t, c) }) })
	}
	running.Wait()
}
