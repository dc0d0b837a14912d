package tui

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// storeWithMistake has a round of Five-Up in which Ada could have scored with 4-2, and did not.
func storeWithMistake(t *testing.T) *store.Store {
	t.Helper()
	st, rec := tempStore(t), recordtest.Fixture(t, "game five-up; rules hand=3; "+againstBot+
		"round; hand 4-2 6-5 1-0; hand 6-2 5-5 3-3; boneyard 5-4; lead 2; moves 6-2 6-5")
	for rec.Match.Status() == rules.Playing {
		recordtest.Play(t, rec, 1)
	}
	save := st.NewSave(rec)
	defer save.Close()
	if err := save.Write(rec); err != nil {
		t.Fatal(err)
	}
	return st
}

// driveToMistake opens the puzzle of [storeWithMistake] from the main menu.
func driveToMistake(t *testing.T) *driver {
	t.Helper()
	d := drive(t, storeWithMistake(t), Menu())
	d.clickOn("Puzzles")
	d.clickOn("Your mistakes")
	for !d.shows("Noor led 6-2") {
		d.want("You went wrong here in a match")
		d.press("n")
	}
	return d
}

func TestAPuzzleHidesItsAnswerAndThenExplainsIt(t *testing.T) {
	d := driveToMistake(t)
	for _, key := range []string{"", "right", "right", "right"} { // all round the hand, and back to 4-2
		d.press(key)
		d.wantNo("= 10")
		d.wantNo("scores")
	}
	d.press("left enter")
	d.want("1-0 has no 2 or 6", "Find the best move")
	d.press("left enter enter enter")
	d.want("Not the best.", "It comes back in 10 minutes.", "4-2 on the 2", "with 4-2: 4 + 6 = 10")
	d.wantFit()
}

func TestAPuzzleTakesATypedMove(t *testing.T) {
	d := driveToMistake(t)
	d.press(":")
	d.write("2|4")
	d.press("enter")
	d.want("Right!", "It comes back tomorrow.")
}

func TestPuzzlesLeadBackThroughTheirMenu(t *testing.T) {
	d := drive(t, tempStore(t), Puzzles(ruleset.Of(rules.Block, nil)))
	d.press("space")
	d.want("and then press Enter")
	d.press("t down enter")
	d.want("Here is the answer.", "Your rating")
	d.press("space")
	d.want("Find it!")
	d.press("esc")
	d.want("with 0 of 1 solved")
	d.clickOn("Your mistakes")
	d.want("None of your mistakes is waiting", "The next comes back in 10 minutes.")
	d.press("esc esc")
	d.want("Saved games")
}

func TestNoStrayKeyCostsARating(t *testing.T) {
	d := drive(t, tempStore(t), Puzzles(ruleset.Of(rules.Block, nil)))
	d.press("t")
	d.want("A puzzle has no tips.")
	d.press("t enter w")
	d.want("Find it!", " unseen, ", "esc close")
	d.press("esc esc down down down down")
	d.want("> Block")
	d.press("enter")
	d.gap = 660 * time.Millisecond // A held key waits before it repeats.
	d.press("enter")
	d.gap = 30 * time.Millisecond
	d.press(strings.Repeat("enter ", 20))
	d.want("Puzzle: Block", "Find it!")
	d.press("esc")
	d.wantNo("solved")
}

func TestPuzzlesGoOnWhenNothingCanBeSaved(t *testing.T) {
	st, _ := blockedStore(t)
	d := drive(t, st, Puzzles(ruleset.Of(rules.Block, nil)))
	d.press("t down enter")
	d.want("not saving")
	d.press("esc")
	d.want("Your answers are not being kept", "with 0 of 1 solved")
}

func TestAPuzzleOfConcentrationShowsTheTilesThatWereSeen(t *testing.T) {
	d := drive(t, tempStore(t), Puzzles(ruleset.Of(rules.Concentration, nil)))
	d.want("All the tiles seen so far are shown")
	if !regexp.MustCompile(`\d [│║] \d`).MatchString(d.screen()) {
		t.Errorf("no tile is face up:\n%s", d.screen())
	}
	d.press("t down enter")
	d.want("Here is the answer.")
	d.wantFit()
}
