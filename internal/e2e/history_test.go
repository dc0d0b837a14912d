//go:build unix

package e2e_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
	"dominoes/rules"
)

// putSave writes a save of Block, last played some days ago, from lines that are
// separated by semicolons.
func putSave(t *testing.T, home ptytest.Home, name string, daysAgo int, lines string) string {
	t.Helper()
	path := home.Write(t, "data/dominoes/saves/"+name, "dominoes 1\ngame block\n"+strings.ReplaceAll(lines, "; ", "\n"))
	then := time.Now().AddDate(0, 0, -daysAgo)
	check(t, os.Chtimes(path, then, then))
	return path
}

// statistics returns what stats --json prints in a home.
func statistics(t *testing.T, home ptytest.Home) string {
	t.Helper()
	term := ptytest.Start(t, ptytest.Config{Home: home, Width: 400}, "stats", "--json")
	exits(t, term, 0)
	return term.Screen()
}

// choose clicks on rows of menus, one after another.
func choose(term *ptytest.Terminal, rows ...string) {
	for _, row := range rows {
		term.Send(afresh(""))
		term.ClickOn(row)
	}
}

const (
	adaAndGrace = "seat human Ada; seat human Grace; "
	graceWon    = "rules hand=1 rounds=1; id 1; " + adaAndGrace + "round; hand 5-0; hand 6-6; moves 6-6"
	adaWon      = "rules hand=1 rounds=1; id 2; copied-from 1; " + adaAndGrace + "round; hand 6-6; hand 5-0; moves 6-6"
	liveRound   = "round; hand 6-6 5-1 2-2; hand 6-5 4-3 1-1; moves 6-6"
)

func TestSeatsChangedAfterAMatchAreForTheRematchAlone(t *testing.T) {
	t.Parallel()
	home := hastyHome(t)
	path := putSave(t, home, "won.dom", 1, graceWon)
	before := statistics(t, home)

	term := ptytest.Start(t, ptytest.Config{Home: home}, "resume", path)
	term.WaitFor(barOver)
	term.Send(ptytest.Esc)
	choose(term, "Players", "Grace", "Name")
	term.Send("lyn", ptytest.Enter)
	term.WaitFor("Gracelyn")
	choose(term, "an easy bot")
	term.WaitFor("Players for the rematch", "easy bot")
	if after := statistics(t, home); after != before {
		t.Errorf("the statistics went from\n%s\nto\n%s", before, after)
	}
	term.Send("qq")
	term.WaitFor("Grace wins the match")
	term.Send("n")
	term.WaitFor("Gracelyn")
	term.Send(ptytest.CtrlC)
	exits(t, term, 0)
	check(t, os.Remove(path))
	if seat := saved(t, home).Seats[1]; seat.Name != "Gracelyn" || seat.Level != player.Easy {
		t.Errorf("in the rematch, seat 2 is %+v", seat)
	}
}

func TestNeitherResumingAFinishedCopyNorUndoingItsEndChangesTheResult(t *testing.T) {
	t.Parallel()
	home := hastyHome(t)
	first := putSave(t, home, "first.dom", 2, strings.Replace(graceWon, "human Ada", "easy Ada", 1))
	putSave(t, home, "second.dom", 1, strings.Replace(adaWon, "human Ada", "easy Ada", 1))
	before := statistics(t, home)

	term := ptytest.Start(t, ptytest.Config{Home: home}, "resume", first)
	term.WaitFor(barOver)
	term.Send("u")
	term.WaitFor("Move taken back")
	term.Send("q")
	exits(t, term, 0)
	if after := statistics(t, home); after != before || !strings.Contains(after, `"wins":1`) {
		t.Errorf("the statistics went from\n%s\nto\n%s", before, after)
	}
}

func TestARematchIsNotCutShortLikeTheMatchBeforeIt(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{}, "play", "block", "--players", "Ada,Grace", "--rule", "hand=1", "--seed", "3")
	term.WaitFor(barHandOver)
	term.Send(ptytest.Esc)
	choose(term, "End the match", "End after this round")
	playToTheEnd(t, term, rules.Block)
	term.Send("q")
	exits(t, term, 0)

	term = ptytest.Start(t, ptytest.Config{Home: term.Home}, "resume", term.Home.Saves()[0])
	term.WaitFor(barOver, "one round")
	term.Send("n")
	term.WaitFor(barHandOver, "first to 100")
}

func TestAMatchTooLongToCutShortIsToldTheLimit(t *testing.T) {
	t.Parallel()
	home := ptytest.NewHome(t)
	putSave(t, home, "long.dom", 1, "rules hand=1; "+adaAndGrace+strings.Repeat("round; hand 6-6; hand 0-0; moves 6-6; ", 118))
	term := ptytest.Start(t, ptytest.Config{Home: home}, "resume")
	term.WaitFor("Round 118 is over")
	term.Send(ptytest.Esc)
	choose(term, "End the match", "End after this round")
	term.WaitFor("too long to be cut short", "0 to 100")
}

func TestTheLastPersonLeftIsHandedTheKeyboardBeforeTheirHandComesUp(t *testing.T) {
	t.Parallel()
	home := hastyHome(t)
	putSave(t, home, "live.dom", 1, "rules hand=3; "+adaAndGrace+liveRound)
	term := ptytest.Start(t, ptytest.Config{Home: home}, "resume")
	term.WaitFor("Pass the keyboard to Grace")
	term.Send(ptytest.Space, ptytest.Esc)
	choose(term, "Players", "Grace", "an easy bot")
	term.Send("qq")
	term.WaitFor("Pass the keyboard to Ada")
}

func TestEveryWayToSeeHiddenTilesAsksFirstAndMarksTheMatch(t *testing.T) {
	const againstBot = "rules hand=3; seat easy Noor; seat human Ada; " + liveRound
	type way struct {
		lines, command string
		keys           []string
		rows           []string
	}
	seatMenu := func(lines, seat, kind string) way {
		return way{lines, "resume", []string{ptytest.Esc}, []string{"Players", seat, kind}}
	}
	subtest.Together(t, map[string]way{
		"the hands of a replay":       {againstBot, "replay", []string{"e"}, nil},
		"playing on from a replay":    {againstBot, "replay", []string{"n"}, nil},
		"a bot's hand put face up":    seatMenu(againstBot, "Noor", "hand face up"),
		"a bot's seat taken over":     seatMenu(againstBot, "Noor", "to a person\n"),
		"a table left to the bots":    seatMenu(againstBot, "Ada", "an easy bot"),
		"a person's hand put face up": seatMenu("rules hand=3; "+adaAndGrace+liveRound, "Ada", "hand face up"),
	}, func(t *testing.T, w way) {
		home := hastyHome(t)
		path := putSave(t, home, "live.dom", 1, w.lines)
		marked := func() bool {
			r, err := record.ReadFile(path)
			check(t, err)
			return slices.Contains(r.Used, record.Peek)
		}
		term := ptytest.Start(t, ptytest.Config{Home: home}, w.command)
		term.WaitFor("Block")
		term.Send(w.keys...)
		choose(term, w.rows...)
		if term.WaitFor("Show hidden tiles?"); marked() {
			t.Error("the match is marked before the answer")
		}
		choose(term, "Show them")
		term.WaitUntil("the question to go", func(screen string) bool { return !strings.Contains(screen, "Show hidden tiles?") })
		if !marked() {
			t.Error("the match is not marked")
		}
	})
}

func TestAReplayKeepsTheSecretsOfAMatchThatItCannotMark(t *testing.T) {
	t.Parallel()
	playing := ptytest.Start(t, ptytest.Config{}, hotSeatDraw...)
	playing.WaitFor(barHandOver)
	term := ptytest.Start(t, ptytest.Config{Home: playing.Home}, "replay")
	term.WaitFor("Hands are hidden")
	term.Send("e")
	choose(term, "Show them")
	term.WaitFor("The tiles stay hidden", "terminal")
}

func TestPlayingOnFromAnEarlierRoundDoesNotDealTheLiveOne(t *testing.T) {
	t.Parallel()
	home := ptytest.NewHome(t)
	live := putSave(t, home, "live.dom", 1, "rules hand=1; seed 5; "+adaAndGrace+"round; hand 6-6; hand 1-0; moves 6-6")
	term := ptytest.Start(t, ptytest.Config{Home: home}, "replay")
	term.WaitFor("Replay")
	term.Send("n")
	term.WaitFor(barHandOver)
	check(t, os.Remove(live))
	if seed := saved(t, home).Seed; seed == 5 {
		t.Error("the new match has the old one's seed")
	}
}

func TestASaveThatWasDeletedIsThereWhenTheProgramSaysSo(t *testing.T) {
	subtest.Together(t, map[string]string{"q": "q", "ctrl+c": ptytest.CtrlC}, func(t *testing.T, key string) {
		term := ptytest.Start(t, ptytest.Config{}, hotSeatDraw...)
		leadDoubleSix(term)
		check(t, os.Remove(term.Home.Saves()[0]))
		term.Send(key)
		exits(t, term, 0)
		term.WaitFor("The match is saved")
		holdsMoves(t, term.Home, 1)
	})
}

func TestAnEmptiedNewestSaveIsNotPassedOverInSilence(t *testing.T) {
	subtest.Together(t, map[string][]string{"resume": {"resume"}, "plain": {"resume", "--plain"}, "the menu": nil}, func(t *testing.T, args []string) {
		home := ptytest.NewHome(t)
		putSave(t, home, "old.dom", 1, "rules hand=3; "+adaAndGrace+liveRound)
		home.Write(t, "data/dominoes/saves/emptied.dom", "")
		ptytest.Start(t, ptytest.Config{Home: home}, args...).WaitFor("A newer save is damaged")
	})
}

func TestWarningsAboutFilesOutlastTheBotsMoves(t *testing.T) {
	t.Parallel()
	home := ptytest.NewHome(t)
	home.Configure(t, "pace = \"instant\"\ntheme = \"plaid\"")
	path := putSave(t, home, "damaged.dom", 1, "rules hand=3; seat human Ada; seat easy Noor; "+liveRound+"; junk")
	term := ptytest.Start(t, ptytest.Config{Home: home, Width: 200, Height: 40}, "resume")
	term.WaitFor("Noor played 6-5", filepath.Base(path)+":", "in a copy", "The settings are damaged")
	if screen := term.Press(ptytest.Right); strings.Contains(screen, "in a copy") {
		term.Fatalf("the warning outlasts a key")
	}
}

func TestLeavingAnUnsavedMatchInPlainModeSaysSoAndFails(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{Env: []string{"HOME", "XDG_DATA_HOME"}}, append(hotSeatDraw, "--plain")...)
	term.WaitFor("Pass the keyboard")
	term.Send("quit\r")
	exits(t, term, 1)
	term.WaitFor("the match is not saved: there is no home folder")
}
