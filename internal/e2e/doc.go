// Package e2e holds the tests that play the real program in a pseudo-terminal.
package e2e
