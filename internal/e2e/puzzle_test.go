//go:build unix

package e2e_test

import (
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestAPuzzleIsAnsweredAndItsRatingKept(t *testing.T) {
	t.Parallel()
	home := hastyHome(t)
	term := ptytest.Start(t, ptytest.Config{Home: home}, "puzzle", "block")
	term.WaitFor("Puzzle: Block", "Find it!", "Your move.")
	term.Send(ptytest.Enter, afresh(ptytest.Enter)) // The first tile that fits may have two places.
	term.WaitFor("Your rating", "space next puzzle")
	term.Send(afresh(ptytest.Space))
	term.WaitFor("Find it!")
	term.Send(ptytest.CtrlC)
	exits(t, term, 0)

	term = ptytest.Start(t, ptytest.Config{Home: home}, "puzzle")
	term.WaitFor("Puzzle of the day", "of 1 solved")
	term.Send(ptytest.Enter)
	term.WaitFor("Puzzle of the day:", "Find it!")
}
