package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// finished is a match that Ada has won.
const finished = "game block; rules hand=2 rounds=1; " + againstBot + "round; hand 6-6 5-1; hand 6-5 4-4; moves 6-6 6-5 5-1"

// storeWith returns a store in which fixtures have been saved.
func storeWith(t *testing.T, fixtures ...string) *store.Store {
	t.Helper()
	st := tempStore(t)
	for _, lines := range fixtures {
		if err := host.Adopt(recordtest.Fixture(t, lines), st).Close(); err != nil {
			t.Fatal(err)
		}
	}
	return st
}

func openSetup(t *testing.T, st *store.Store, game *rules.Game) *driver {
	t.Helper()
	d := drive(t, st, Menu())
	d.clickOn("Play ")
	d.clickOn(game.String() + " ")
	return d
}

func TestEnterThroughTheDefaultsDealsInThreePresses(t *testing.T) {
	d := drive(t, tempStore(t), Menu())
	d.press("enter enter enter")
	if s := d.played(); s.Seats[0].Level != player.None || s.Seats[1].Level != player.Medium {
		t.Errorf("the seats are %v", s.Seats)
	}
}

func TestASetUpIsRememberedForItsGame(t *testing.T) {
	st := tempStore(t)
	d := openSetup(t, st, rules.Draw)
	d.clickOn("Players")
	d.clickOn("< medium bot")
	d.clickOn("Player 1")
	d.press("backspace backspace backspace backspace backspace backspace backspace backspace")
	d.write("Zoë q?")
	d.press("enter")
	d.clickOn("< full")
	d.clickOn("standard")
	d.want("draws until a tile fits", "short, about")
	d.clickOn("Deal")
	o := d.played().Match.Options()
	if o.Players() != 3 || o.Target() != 50 || o.Value(rules.OptionDraw) != "until" {
		t.Errorf("dealt %d players with %v", o.Players(), o.Changed())
	}

	again := openSetup(t, store.At(t.TempDir(), filepath.Dir(st.SettingsPath())), rules.Draw)
	again.want("< 3 >", "Zoë q?", "easy bot", "short", "common")
}

func TestASetUpThatCannotBeDealtSaysSoInPlace(t *testing.T) {
	d := openSetup(t, tempStore(t), rules.Draw)
	d.clickOn("House rules")
	d.clickOn("Tiles dealt")
	d.write("20")
	d.press("enter")
	d.want("2 players with 20 tiles each need 40 tiles, and there are 28: try hand=14 or set=9")
	d.press("esc home enter")
	d.want("This cannot be dealt", "hand=20")
	d.clickOn("House rules")
	d.clickOn("The highest number")
	d.wantNo("cannot be dealt")
}

func TestSkyscraperOffersItsSharperGameAndAFairMatch(t *testing.T) {
	d := openSetup(t, tempStore(t), rules.Skyscraper)
	d.clickOn("Length")
	d.want("everyone starts once")
	d.clickOn("House rules")
	d.clickOn("the sharper game")
	d.clickOn("Deal")
	if o := d.played().Match.Options(); o.HandSize() != 8 || o.LastRound() != 2 || o.Target() != 2 {
		t.Errorf("dealt with %v", o.Changed())
	}
}

func TestTheTilesSettingIsRememberedAndPutsNumbersOnTheTable(t *testing.T) {
	st := storeWith(t, twoEnds)
	d := drive(t, st, Menu())
	d.resize(140, 42)
	d.clickOn("Theme, pace")
	d.want("●")
	d.press("down down right")
	d = drive(t, st, Menu())
	d.resize(140, 42)
	d.press("enter")
	if d.want("first to"); strings.Contains(d.screen(), "●") {
		t.Errorf("the table has pips:\n%s", d.screen())
	}
}

func TestADamagedSettingsFileIsReportedAndLeftAlone(t *testing.T) {
	st := tempStore(t)
	const damaged = "theme = \"light\"\npace = fast\n"
	if err := os.WriteFile(st.SettingsPath(), []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	d := drive(t, st, Menu())
	d.resize(250, 70)
	if !strings.Contains(strings.Join(strings.Fields(d.screen()), ""), "settings.toml:2:") {
		t.Errorf("the line is not named:\n%s", d.screen())
	}
	d.clickOn("Theme, pace")
	d.press("right")
	if kept, _ := os.ReadFile(st.SettingsPath()); string(kept) != damaged {
		t.Errorf("the file became %q", kept)
	}
}

func TestContinueHeadsTheMenuButTheFirstFrameReadsNoSaves(t *testing.T) {
	d := drive(t, storeWith(t, twoEnds), Menu())
	if first := d.routes.mainMenu(); strings.Contains(first.Draw(80, 23), "Ada") {
		t.Error("the first frame knows of a save")
	}
	d.want("> Continue Block, round 1, Ada to play")
	d.press("enter")
	d.wantMoves("6-6 6-5@6-6 5-3@6-5")
}

func TestASaveIsDeletedOnlyAfterAsking(t *testing.T) {
	d := drive(t, storeWith(t, finished), Menu())
	d.clickOn("Saved games")
	d.press("enter end enter enter")
	d.want("Replay")
	d.press("enter down enter")
	d.want("No saved matches yet")
}

func TestStatisticsShowResultsAgainstEachLevel(t *testing.T) {
	d := drive(t, storeWith(t, finished), Menu())
	d.clickOn("Statistics")
	d.want("Ada", "against greedy", "100% won 1 of 1", "best round 8 points")
}

func TestAReplayStepsAndPlaysOnAsANewMatch(t *testing.T) {
	st := tempStore(t)
	rec := recordtest.Fixture(t, finished)
	d := drive(t, st, Replay(rec))
	d.want("move 0 of 3", "All hands are up")
	d.press("end")
	d.want("Ada wins the match")
	d.press("left e e")
	d.want("move 2 of 3", "As Ada saw it")
	d.press("n")
	d.wantMoves("6-6 6-5@6-6")
	if saves, err := st.List(); err != nil || len(saves) != 1 || rec.Match.Status() != rules.MatchOver {
		t.Errorf("%d saves (%v), and the original is %s", len(saves), err, rec.Match.Status())
	}
}

func TestAnUnfinishedReplayOpensWithHandsHiddenAndPlaysByItself(t *testing.T) {
	d := drive(t, tempStore(t), Replay(recordtest.Fixture(t, twoEnds)))
	d.want("Hands are hidden")
	d.press("space")
	d.want("move 3 of 3")
}

func TestNobodyIsThinkingInAReplay(t *testing.T) {
	d := drive(t, tempStore(t), Replay(recordtest.Fixture(t, "game block; rules hand=3; "+againstBot+"round; hand 6-6 5-0 2-2; hand 6-3 1-1 3-3; moves 6-6")))
	d.resize(140, 42)
	d.press("end")
	d.want("move 1 of 1")
	d.wantNo("thinking")
}

func TestAReplayAsksBeforeItShowsTheHandsOfARoundInPlay(t *testing.T) {
	d := drive(t, tempStore(t), Replay(recordtest.Fixture(t, twoEnds)))
	d.press("e")
	d.want("still being played")
	d.press("enter")
	d.want("Hands are hidden")
	d.press("e down enter end")
	d.want("As Ada saw it")
}

func TestAReviewOfALiveRoundShowsAHandOnlyAtItsMoment(t *testing.T) {
	const missed = "game five-up; rules hand=3; " + againstBot + "scores 60 0; round; hand 5-0 6-3 2-2; hand 4-3 1-1 3-3; moves 6-3 4-3"
	d := drive(t, tempStore(t), Review(recordtest.Fixture(t, missed), player.None))
	d.press("enter")
	d.want("Better to lead 5-0")
	d.press("right")
	d.want("Hands are hidden")
}

func TestAReplayOfConcentrationInPlayDoesNotDoTheRemembering(t *testing.T) {
	d := drive(t, tempStore(t), Replay(recordtest.Fixture(t, "game concentration; "+twoPeople+"round; grid 6-6 5-5; moves a1 b1")))
	d.press("end")
	d.want("The tiles stay face down")
	d.wantNo("12 + 10")
	d.press("left")
	d.wantNo("12 + ?")
	d.press("right")
	d.press("e down enter")
	d.want("12 + 10")
}

func TestLongLabelsTakeTheRoomThatValuesLeave(t *testing.T) {
	d := openSetup(t, tempStore(t), rules.Block)
	d.clickOn("House rules")
	d.want("house rules")
	d.wantNo("…")
}

func TestEveryMenuFitsEveryWindowInEveryTheme(t *testing.T) {
	st := storeWith(t, finished, twoEnds)
	for _, theme := range render.Themes() {
		for _, path := range [][]string{
			{}, {"Play "}, {"Play ", "Mexican Train"}, {"Play ", "Draw ", "House rules"}, {"Rules "}, {"Statistics"},
			{"Saved games"}, {"Saved games", "won by"}, {"Saved games", "won by", "Replay"}, {"Theme, pace"},
			{"Theme, pace", "Names"}, {"? keys"},
		} {
			d := drive(t, st, Menu())
			d.setTheme(theme)
			for _, label := range path {
				d.clickOn(label)
			}
			if i := strings.IndexFunc(d.screen(), func(r rune) bool { return r > '~' }); d.app.window.Theme.ASCII() && i >= 0 {
				t.Errorf("%v is not ASCII:\n%s", path, d.screen())
			}
			for _, size := range [][2]int{{80, 24}, {200, 60}, {40, 10}, {9, 3}, {4, 1}, {0, 0}} {
				d.resize(size[0], size[1])
				d.wantFit()
			}
		}
	}
}
