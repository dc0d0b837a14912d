//go:build unix

package e2e_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dominoes/internal/testkit/ptytest"
	"dominoes/rules"
)

func TestTheBuiltInEngineMakesTheMovesThatHintGives(t *testing.T) {
	t.Parallel()
	for _, game := range rules.Games() {
		home := hastyHome(t)
		run := func(input string, args ...string) string {
			cmd := exec.Command(ptytest.Binary(t), args...)
			cmd.Env, cmd.Stdin = home.Environment(), strings.NewReader(input)
			out, err := cmd.CombinedOutput()
			if err != nil {
				t.Fatalf("%s: %v: %s", args, err, out)
			}
			return string(out)
		}
		run("", "play", game.Name(), "--players", "bot:own,bot:greedy", "--seed", "3", "--rule", "rounds=1",
			"--engine", fmt.Sprintf("own=%q engine medium --seed 9", ptytest.Binary(t)))
		rec, compared := saved(t, home), 0
		for i, move := range rec.Match.Log()[0].Moves {
			then := *rec
			if then.Match = rec.Match.Rewind(1, i); then.Match.Turn() != 0 || len(then.Match.Legal()) < 2 || compared == 3 {
				continue
			}
			compared++
			if got := run(string(then.Bytes()), "hint", "-", "--json", "--level", "medium", "--seed", "9"); !strings.HasPrefix(got, `{"move":"`+move.String()+`"`) {
				t.Errorf("%s: the engine's move %d was %s, and hint gives %s", game, i+1, move, got)
			}
		}
		if compared == 0 {
			t.Errorf("%s: the engine had no choice", game)
		}
	}
}

func TestTheTableOffersTheSeatOfAnEngineThatFails(t *testing.T) {
	t.Parallel()
	home := stillHome(t, `pace = "instant"`)
	mended := filepath.Join(string(home), "mended")
	script := home.Write(t, "bot.sh", fmt.Sprintf("test -e %q || { echo 'not yet' >&2; exit 4; }\nexec %q engine greedy\n", mended, ptytest.Binary(t)))
	term := ptytest.Start(t, ptytest.Config{Home: home}, "play", "block", "--players", "Ada,bot:mine", "--seed", "1", "--engine", fmt.Sprintf("mine=sh %q", script))
	term.WaitFor("enter play 6-6")
	term.Send(ptytest.Enter)
	term.WaitFor("Who plays for Noor?", "Engine mine, to move for seat 2 in round 1 after 1 move", "not yet", "> Start the engine again")
	holdsMoves(t, home, 1)
	home.Write(t, "mended", "")
	pressAfresh(term, ptytest.Enter)
	term.WaitFor("Noor played", "mine bot")
	term.Send("q")
	exits(t, term, 0)

	term = ptytest.Start(t, ptytest.Config{Home: home}, "resume")
	term.WaitFor("Who plays for Noor?", "Engine mine is not named", "> Give the seat to an easy bot")
	pressAfresh(term, ptytest.Enter)
	term.WaitFor("easy bot", "Your turn")
}
