package e2e_test

import (
	"strings"
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestTheBellRingsOnceForATurnIfItIsOn(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string]int{"": 0, "bell = true": 1} {
		home := ptytest.NewHome(t)
		home.Configure(t, "pace = \"instant\"\n"+setting)
		match := home.Write(t, "match.dom", "dominoes 1\ngame block\nrules hand=3\nseat human Ada\nseat easy Noor\nround\nhand 6-6 5-1 5-2\nhand 6-5 4-4 3-3\n")
		term := ptytest.Start(t, ptytest.Config{Home: home}, "resume", match)
		term.WaitFor("Your turn")
		term.Send("\r")
		term.WaitFor("Noor played 6-5")
		term.WaitUntil("the bell", func(string) bool { return strings.Count(term.Output(), "\a") >= want })
		term.Press("s")
		term.Press("q")
		term.Send("q")
		if term.Wait(); strings.Count(term.Output(), "\a") != want {
			t.Errorf("with %q, it rang %d times", setting, strings.Count(term.Output(), "\a"))
		}
	}
}
