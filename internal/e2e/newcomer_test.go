//go:build unix

package e2e_test

import (
	"strings"
	"testing"

	"dominoes/internal/testkit/ptytest"
	"dominoes/rules"
)

// CI also runs this on the installed program, and on the one from an archive.
func TestANewcomerWithAnEmptyHomeReadsTheRulesLearnsAndPlays(t *testing.T) {
	t.Parallel()
	c := ptytest.Config{Home: ptytest.NewHome(t), Env: []string{"XDG_DATA_HOME", "XDG_CONFIG_HOME"}}
	printed := func(args ...string) string {
		t.Helper()
		piped := c
		piped.Shell = `"$@" | cat`
		term := ptytest.Start(t, piped, args...)
		exits(t, term, 0)
		return term.Output()
	}
	if page := printed("rules", "draw"); !strings.Contains(page, "highest double") {
		t.Errorf("the rules are %q", page)
	}

	lesson := ptytest.Start(t, c, "learn", "draw")
	lesson.WaitFor("Learn: Draw")
	lesson.Send(ptytest.Enter)
	lesson.WaitFor(" 1/")
	completeStep(t, lesson, " 1/", courseNamed(t, "draw").Steps[0])
	lesson.WaitFor(" 2/")
	lesson.Send(ptytest.CtrlC)
	exits(t, lesson, 0)

	match := ptytest.Start(t, c, append(hotSeatDraw, "--rule", "rounds=1")...)
	playToTheEnd(t, match, rules.Draw)
	match.Send("q")
	exits(t, match, 0)
	if saves := printed("saves"); !strings.Contains(saves, "Grace") {
		t.Errorf("the saves are %q", saves)
	}
}
