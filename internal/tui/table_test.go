package tui

import (
	"os"
	"slices"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

const (
	// Ada holds 6-3, which fits both ends, 6-1, which fits one, and 2-2.
	twoEnds = "game block; rules hand=4; " + againstBot + "round; hand 6-5 6-3 6-1 2-2; hand 6-6 5-3 4-4 0-0; moves 6-6 6-5 5-3"
	tower   = "game skyscraper; " + againstBot + "round; hand 3-1 4-1 6-2 5-0 5-5 6-5 5-2 1-1 2-2 3-3; " +
		"hand 6-2 6-3 5-4 5-2 4-2 3-2 5-1 4-4 6-6 6-1; " +
		"moves 1-3@a1b1 2-6@c1d1 4-1@a2b2 3-6@c2d2 6-2@a3b3 4-5@c3d3 5-0@a4b4 2-5@c4d4 5-5@d3d4 3-2@b1c1"
)

// moveAfter returns the first move made after a fixture's.
func (d *driver) moveAfter(moves int) string {
	d.tb.Helper()
	made := d.played().Match.Log()[0].Moves
	if len(made) <= moves {
		d.tb.Fatalf("no move was made:\n%s", d.screen())
	}
	return made[moves].String()
}

func TestATileWithOnePlaceTakesOnePressAndOneWithTwoTakesTwo(t *testing.T) {
	for keys, want := range map[string]string{
		"right enter":                   "6-1@6-6",
		"enter enter":                   "6-3@6-6",
		"enter right enter":             "6-3@5-3",
		"2":                             "6-3@5-3",
		"enter esc tab enter":           "6-1@6-6",
		"space space l h l enter":       "6-1@6-6",
		": 1 | 6 enter":                 "6-1@6-6",
		"shift+right left enter":        "6-1@6-6",
		"? esc s q r r p esc tab enter": "6-1@6-6",
	} {
		t.Run(keys, func(t *testing.T) {
			d := driveTable(t, twoEnds)
			d.press(keys)
			if got := d.moveAfter(3); got != want {
				t.Errorf("played %s, want %s", got, want)
			}
		})
	}
}

func TestARefusalGivesTheRule(t *testing.T) {
	d := driveTable(t, twoEnds)
	d.press("left enter")
	d.want("2-2 has no 3 or 6: touching halves must match.")
	d.press(":")
	d.write("pass")
	d.press("enter")
	d.want("a player who can play must play")
	d.wantMoves("6-6 6-5@6-6 5-3@6-5")

	d = driveTable(t, tower)
	d.press(":")
	d.write("2-5@c4d4")
	d.press("enter")
	d.want("c4 is 1 high and d4 is 2: a tile must lie level.")

	d = driveTable(t, "game mexican-train; rules hand=3; "+againstBot+"round; hand 9-1 2-2 3-3; hand 9-9 4-4 5-5; moves 9-9")
	d.press("2")
	d.want("Noor's train has no marker")
	d.press("m")
	if got := d.moveAfter(1); got != "9-1@m" {
		t.Errorf("m played %s", got)
	}
}

func TestEnterNeverGoesOnAndSpaceNeverMoves(t *testing.T) {
	d := driveTable(t, "game block; rules hand=2; "+twoPeople+"round; hand 6-6 5-1; hand 6-5 4-4")
	d.press("enter enter")
	d.want("Pass the keyboard to Ada")
	d.press("space space space")
	d.wantMoves("")
	d.press("enter enter enter")
	d.want("Pass the keyboard to Grace", "Ada led 6-6.")
	d.press("space enter space enter enter enter")
	d.want("Round 1 is over", "Ada went out. Ada scores the opponents' pips: 8.")
	d.press("space")
	d.want("round 2")
}

func TestConcentrationKeepsBothTilesUpUntilSpace(t *testing.T) {
	d := driveTable(t, "game concentration; "+againstBot+"round; grid 6-6 5-5 4-4 3-1")
	d.write("a1b1")
	d.press("enter")
	d.want("6-6 on a1 and 5-5 on b1: 12 + 10 = 22, not 12.")
	d.wantMoves("a1 b1")
	d.press("space")
	d.want("Noor turned up")
	d.press("space p")
	d.want("You found no pair.")
	d.wantNo("5-5")
	d.press("esc t")
	d.want("Tips and undo are off")
}

func TestUndoDropsABotsAnswerThatIsStillOnItsWay(t *testing.T) {
	d := driveTable(t, twoEnds)
	d.app.window.Pace = time.Hour // Or the bot might answer before the screen begins to wait.
	d.run(d.app.window.Top().Enter())
	d.press("right")
	_, thinking := d.app.Update(widget.KeyEnter.Msg())
	d.app.window.Pace = 0
	d.game.GoOn()
	answer := thinking()
	d.press("u")
	d.send(answer)
	d.want("Move taken back")
	d.wantMoves("6-6 6-5@6-6 5-3@6-5")
	d.press("U")
	if got := d.moveAfter(3); got != "6-1@6-6" {
		t.Errorf("redo played %s", got)
	}
}

func TestATipPutsTheCursorOnItsMoveAndMarksTheMatch(t *testing.T) {
	d := driveTable(t, twoEnds)
	d.press("t")
	d.want("Tip:")
	tip, err := d.game.Tip()(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	want := tip.Move.String()
	d.press("t")
	d.want("by expected points")
	d.press("q w")
	d.want("unseen")
	d.press("esc enter")
	if got := d.moveAfter(3); got != want || !slices.Contains(d.played().Used, record.Hints) {
		t.Errorf("played %s after a tip of %s", got, want)
	}
}

func TestFastKeysAreTakenAndAPasteIsNotRun(t *testing.T) {
	d := driveTable(t, twoEnds)
	d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("q1\n"), Paste: true})
	d.wantMoves("6-6 6-5@6-6 5-3@6-5")
	d.write("ll")
	d.want("2-2 fits nowhere")
	d.write(":")
	d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("q?\x1b[2J\u202e"), Paste: true})
	d.want("Your move: q?")
	d.write("\x1bq")
	if !d.quit {
		t.Error("Esc and q together did not close the prompt and quit")
	}
}

func TestTheTablesMenuEndsTheMatchAndGivesASeatAway(t *testing.T) {
	d := driveTable(t, "game block; rules hand=2; "+twoPeople+"round; hand 6-6 5-1; hand 6-5 4-4")
	d.press("esc")
	d.clickOn("End the match")
	d.clickOn("End after this round")
	d.press("esc")
	d.clickOn("Players")
	d.clickOn("Grace")
	d.clickOn("an easy bot")
	d.press("esc esc space enter enter")
	d.want("You win the match with 8 points!", "n rematch")
	d.press("enter space")
	d.want("The match is over")
	d.press("n")
	d.wantNo("The match is over")
}

func TestLeavingAsksFirstIfTheMatchIsNotSaved(t *testing.T) {
	st, blocked := blockedStore(t)
	d := drive(t, st, Table(hotseat.Open(host.Adopt(recordtest.Fixture(t, twoEnds), st))))
	d.want("not saving")
	d.press("q")
	d.want("This match is not saved")
	d.press("enter")
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	d.press("1")
	d.wantNo("not saving")
	if d.press("q"); !d.quit {
		t.Errorf("q did not quit:\n%s", d.screen())
	}
}

func TestEveryGameCanBePlayedToTheEndWithTheMouseAlone(t *testing.T) {
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			d := driveRecord(t, dealt(t, game, 3, 2, 7, "rounds=1"))
			for clicks := 0; d.game.Phase != hotseat.MatchOver; clicks++ {
				if clicks > 1500 {
					t.Fatalf("stuck:\n%s", d.screen())
				}
				if d.game.Phase == hotseat.Choosing {
					d.clickTowards(suggestion(t, d.record), clicks)
				} else {
					d.clickOn("space")
				}
			}
		})
	}
}

// clickTowards makes a click that leads to a move: on its place if that is on offer,
// and otherwise on its tile. On a tower it takes turns at the tile and the cell.
func (d *driver) clickTowards(m rules.Move, clicks int) {
	d.tb.Helper()
	high, _ := m.Cells()
	hits := d.frame().Hits
	for _, wanted := range []func(render.Hit) bool{
		func(h render.Hit) bool {
			return m.Kind() == rules.KindFlip && h.Kind == render.HitCell && h.Cell == m.Cell()
		},
		func(h render.Hit) bool { return !m.Lays() && h.Kind == render.HitButton },
		func(h render.Hit) bool {
			return m.Kind() == rules.KindStack && clicks%3 > 0 && h.Kind == render.HitCell && h.Cell == high
		},
		func(h render.Hit) bool { return h.Kind == render.HitPlace && h.Move == m },
		func(h render.Hit) bool { return h.Kind == render.HitTile && h.Tile == m.Tile() },
		func(h render.Hit) bool { return h.Kind == render.HitMore },
	} {
		if i := slices.IndexFunc(hits, wanted); i >= 0 {
			d.click(hits[i].Rect.Min.Add(hits[i].Rect.Size().Div(2)))
			return
		}
	}
	d.tb.Fatalf("nothing to click for %s:\n%s", m, d.screen())
}

func TestPartnersCanBeReadInTheSmallestWindow(t *testing.T) {
	d := driveTable(t, "game block; rules teams=yes hand=2; seat human Player 1; seat easy Noor; seat easy Otto; seat easy Pia; "+
		"round; hand 6-6 1-0; hand 2-0 3-0; hand 4-0 5-0; hand 6-0 2-1")
	d.want("with Otto", "with Pia", "with Noor")
}
