//go:build unix

package e2e_test

import (
	"os"
	"strings"
	"testing"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
)

const notSaving = "not saving"

func TestAMatchThatIsOpenIsRefusedToASecondTerminalUntilItIsLeft(t *testing.T) {
	t.Parallel()
	first := ptytest.Start(t, ptytest.Config{}, hotSeatDraw...)
	sameHome := ptytest.Config{Home: first.Home, Width: 300}
	isRefused := func(args ...string) {
		t.Helper()
		second := ptytest.Start(t, sameHome, args...)
		second.WaitFor("another terminal")
		exits(t, second, 1)
	}
	first.WaitFor(barHandOver)
	isRefused("resume")
	leadDoubleSix(first) // Saving replaces the file, and must not drop the lock.
	isRefused("resume")
	isRefused("resume", first.Home.Saves()[0])

	first.Send("q")
	exits(t, first, 0)
	ptytest.Start(t, sameHome, "resume").WaitFor("Pass the keyboard to Grace", "Ada led 6-6")
}

func TestDifferentMatchesRunSideBySide(t *testing.T) {
	t.Parallel()
	c := ptytest.Config{Home: ptytest.NewHome(t)}
	for _, term := range []*ptytest.Terminal{ptytest.Start(t, c, hotSeatDraw...), ptytest.Start(t, c, hotSeatDraw...)} {
		if strings.Contains(leadDoubleSix(term), notSaving) {
			term.Fatalf("one match keeps the other from saving")
		}
	}
	if saves := c.Home.Saves(); len(saves) != 2 {
		t.Errorf("the saves are %q", saves)
	}
}

func TestWithNowhereToSaveTheGamePlaysOnAndSaysSo(t *testing.T) {
	subtest.Together(t, map[string]ptytest.Config{
		"no home":     {Env: []string{"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"}},
		"a full disk": {Shell: `ulimit -f 0; exec "$@"`},
	}, func(t *testing.T, c ptytest.Config) {
		term := ptytest.Start(t, c, hotSeatDraw...)
		leadDoubleSix(term)
		term.WaitFor(notSaving)
		term.Send("q")
		term.WaitFor("This match is not saved")
		term.ClickOn("Leave anyway")
		exits(t, term, 1)
		term.WaitFor("the match is not saved")
		if saves := term.Home.Saves(); saves != nil {
			t.Errorf("the saves are %q", saves)
		}
	})
}

func TestSavingStartsAgainOnceItCan(t *testing.T) {
	type obstacle struct{ raise, lower func(data string) error }
	subtest.Together(t, map[string]obstacle{
		"a read-only folder": {
			func(data string) error { return os.Mkdir(data, 0o555) },
			func(data string) error { return os.Chmod(data, 0o777) },
		},
		"a file in the folder's place": {
			func(data string) error { return os.WriteFile(data, nil, 0o644) },
			os.Remove,
		},
	}, func(t *testing.T, o obstacle) {
		home := ptytest.NewHome(t)
		data := string(home) + "/data"
		check(t, os.Chmod(string(home), 0o777))
		check(t, o.raise(data))
		term := ptytest.Start(t, ptytest.Config{Home: home, Unprivileged: true}, hotSeatDraw...)
		leadDoubleSix(term)
		term.WaitFor(notSaving)

		check(t, o.lower(data))
		term.Send(ptytest.Space, ptytest.Enter)
		term.WaitUntil("the warning to go", func(screen string) bool { return !strings.Contains(screen, notSaving) })
		if moves := saved(t, home).Match.Log()[0].Moves; len(moves) == 0 {
			t.Error("the move that was made while nothing could be saved is lost")
		}
	})
}

func TestADataFolderThatIsRemovedDuringPlayIsMadeAgain(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{}, hotSeatDraw...)
	term.WaitFor(barHandOver)
	check(t, os.RemoveAll(term.Home.Data()))
	leadDoubleSix(term)
	holdsMoves(t, term.Home, 1)
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
