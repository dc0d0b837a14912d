//go:build unix

package e2e_test

import (
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestThirteenRoundsOfMexicanTrainOnThePadWithACorrectionAndARestart(t *testing.T) {
	t.Parallel()
	names := []string{"Ada", "Grace", "Noor", "Otto"}
	term := ptytest.Start(t, ptytest.Config{}, "score", "boxed", "--players", strings.Join(names, ","))
	enter := func(answers ...string) { term.Send(strings.Join(answers, ptytest.Enter), ptytest.Enter) }
	awaitRound := func(round int) { // Grace starts the first.
		term.WaitFor(fmt.Sprintf("Round %d of 13: the engine is %d-%[2]d. %s starts", round, 13-round, names[round%4]))
	}
	awaitTotals := func(totals string) {
		term.WaitUntil("the totals "+totals, regexp.MustCompile(`Total +`+strings.ReplaceAll(regexp.QuoteMeta(totals), " ", " +")).MatchString)
	}
	term.WaitFor("Round 1 of 13: the engine is 12-12")
	enter("12", "[6|2], 0:0", "0", "20+11", "grace")
	for round := 2; round <= 7; round++ {
		awaitRound(round)
		enter("10", "0", "91", "5")
	}
	awaitTotals("72 *58 546 61")

	term.Send(ptytest.Up, ptytest.Up, ptytest.Right, ptytest.Right)
	enter("19")
	awaitTotals("72 *58 474 61")
	sameHome := ptytest.Config{Home: term.Home, Width: 200}
	second := ptytest.Start(t, sameHome, "score")
	second.WaitFor("another terminal")
	exits(t, second, 1)
	term.Signal(syscall.SIGKILL)
	term.Wait()

	term = ptytest.Start(t, ptytest.Config{Home: term.Home}, "score")
	awaitTotals("72 *58 474 61")
	for round := 8; round <= 13; round++ {
		awaitRound(round)
		enter("0", "7", "12-1", "3")
	}
	term.WaitFor("Ada wins the match with 72 points!")
	awaitTotals("*72 100 552 79")
	term.Send("q")
	exits(t, term, 0)
	if saves := term.Home.Saves(); len(saves) > 0 {
		t.Errorf("the pad is among the saves: %q", saves)
	}
	ptytest.Start(t, sameHome, "stats").WaitFor("real tiles", "won 1 of 1")
}
