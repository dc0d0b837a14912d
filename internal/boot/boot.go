// Package boot keeps Bubble Tea from stalling the program's start.
//
// Bubble Tea asks the terminal for its background colour as it is initialised,
// and waits five seconds for one that never answers, losing the keys typed
// meanwhile. It does not ask a dumb terminal. This package imports only os, so
// it is initialised first, and claims to be on one until [Done] is called.
package boot

import "os"

var term, hadTerm = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") }

// Done restores TERM. Call it first in main.
func Done() {
	if hadTerm {
		_ = os.Setenv("TERM", term)
	} else {
		_ = os.Unsetenv("TERM")
	}
}
