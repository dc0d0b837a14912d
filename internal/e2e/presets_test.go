//go:build unix

package e2e_test

import (
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestRulesSavedInTheMenuAreDealtFromTheShell(t *testing.T) {
	t.Parallel()
	config := ptytest.Config{Home: ptytest.NewHome(t)}
	term := ptytest.Start(t, config)
	term.WaitFor("Play")
	term.Send(ptytest.Enter)
	for _, row := range []string{"Jamaican", "Save as our rules"} {
		term.WaitFor(row)
		term.ClickOn(row)
	}
	term.WaitFor("Call these rules:")
	term.Paste("Yard rules")
	term.WaitFor("Yard rules")
	term.Send(ptytest.Enter)
	term.WaitFor("Saved as Yard rules")
	term.Send(ptytest.CtrlC)
	exits(t, term, 0)

	ptytest.Start(t, config, "play", "yard-rules").WaitFor("Jamaican", "first to 6 wins")
}
