// Package ptytest runs the real program in a pseudo-terminal, so that a test can
// press its keys and read its screen as a player would. It needs a Unix.
//
// A package that uses it has
//
//	func TestMain(m *testing.M) { ptytest.Main(m) }
//
// and tests like
//
//	term := ptytest.Start(t, ptytest.Config{}, "play", "block")
//	term.WaitFor("Block")
//	term.Send("q")
//	term.Wait()
//
// Nothing here sleeps but Trickle: a test waits for what it expects to see, and
// fails with the screen if that does not come.
package ptytest
