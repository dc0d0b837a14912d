package tui

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/notebook"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func driveFollow(t *testing.T, st *store.Store, o *rules.Options) *driver {
	t.Helper()
	plan, err := notebook.NewPlan(o, []string{"Ada", "Noor", "Grace", "Ravi"}[:o.Players()], nil)
	if err != nil {
		t.Fatal(err)
	}
	return drive(t, st, Follow(plan))
}

func (d *driver) wantNotes(want string) {
	d.tb.Helper()
	if got := strings.Trim(fmt.Sprint(d.played().Notes.Entries()), "[]"); got != want {
		d.tb.Fatalf("the notes are %q, want %q:\n%s", got, want, d.screen())
	}
}

func TestASlipWhileFollowingLosesNothing(t *testing.T) {
	d := driveFollow(t, tempStore(t), matchtest.Options(t, rules.Draw, 2))
	d.write("66 6-1 50 78 ")
	d.want(`"78" is no tile of a double-6 set`, "3 of 7")
	d.press("enter")
	d.want("A hand is 7 tiles here, and that is 3.")
	d.write("33322014") // The last should have been 1-1.
	d.press("enter enter enter enter")
	d.answer("16")
	d.wantNotes("6-6 draw pass 6-1@6-6")

	d.answer("41")
	d.want("4-1 is in Ada's hand.")
	d.press("e")
	d.write("6111")
	d.press("enter")
	d.want("Then move 4, 6-1@6-6, could not be made")
	d.write("1461")
	d.press("enter")
	d.answer("64")
	d.want("Noor passed at move 3, and so had no 6")
	d.answer("41")
	d.want("Nothing fits")
	d.press("enter enter")
	d.want("Which tile did you draw?")
	d.answer("53")
	d.press("u")
	d.want("Taken back: You drew 5-3.")
	d.answer("54")
	d.press("t")
	d.want("5-4")
	d.press("enter u U")
	d.wantNotes("6-6 draw pass 6-1@6-6 4-1@6-1 draw=5-4 5-4@4-1")
	d.press("t")
	d.want("A tip is for your own turn")
	d.press("w")
	d.want("tiles unseen")
}

func TestAHeldEnterStopsNotingMovesAndQuickTapsDoNot(t *testing.T) {
	d := driveFollow(t, tempStore(t), matchtest.Options(t, rules.Draw, 2))
	d.answer("66 61 50 33 32 20 11", "")
	d.press("enter")
	d.gap = 30 * time.Millisecond
	d.press(strings.Repeat("enter ", 50))
	d.gap = 2 * heldGap // The line stutters.
	d.press("enter")
	d.wantNotes("6-6 draw")
	d.want("Let go")

	d.gap = time.Millisecond
	d.press("6 5 enter 5 0 enter")
	d.gap = heldGap
	d.press("enter enter")
	d.wantNotes("6-6 draw 6-5@6-6 5-0@6-5 draw pass")
}

func TestARefusedTileIsNotOfferedAndAContradictionSaysTheWayOut(t *testing.T) {
	const wayOut = "u takes a move back and e edits your hand"
	d := driveFollow(t, tempStore(t), matchtest.Options(t, rules.Draw, 2))
	d.write("7")
	d.want("No tile of a double-6 set begins with 7.")
	d.press("backspace")
	d.wantNo("No tile")
	d.answer("66 61 50 33 32 20 11", "", "", "", "61")
	for tile, slip := range map[string]bool{"6-4": true, "1-1": true, "6-1": true, "5-5": false} {
		d.write(tile)
		for range 2 { // before Enter, and after it
			if d.wantNo("enter play"); d.shows(wayOut) != slip {
				t.Errorf("%s is refused with\n%s", tile, d.screen())
			}
			d.press("enter")
		}
	}
	d.write("41")
	d.want("enter play 4-1")
	d.press("enter u")
	d.want("Taken back: Noor played 4-1 on the 1.")
	d.press(":")
	d.answer("14")
	d.wantNotes("6-6 draw pass 6-1@6-6 4-1@6-1")
	d.press("v")
	d.want("Review of round 1", "Ada had no choice to make.")
}

func TestEveryMoveThatIsTakenBackIsToldInWords(t *testing.T) {
	for _, o := range followed(t) {
		var whole *rules.Match
		for m := range matchtest.Positions(t, o, 5) {
			whole = m
		}
		head, moves := recordtest.Blank(whole, 0)
		rec, err := record.Read(strings.NewReader(head + recordtest.Lines(moves...)))
		if err != nil {
			t.Fatal(err)
		}
		book := notebook.ResumeCopy(tempStore(t), rec)
		for _, m := range slices.Backward(whole.Log()[0].Moves) {
			mover := book.Notes().Rewind(book.Notes().MoveCount() - 1).Table().Turn()
			said, err := book.Undo()
			if who := book.Cast().Name(mover); err != nil || strings.Contains(said, "@") || strings.Contains(said, "draw=") ||
				mover != 0 && !strings.Contains(said, who) || m.Lays() && !strings.Contains(said, m.Tile().String()) {
				t.Errorf("%s: %s by %s is taken back with %q (%v)", matchtest.Name(o), m, who, said, err)
			}
		}
		if _, err := book.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestARoundIsFollowedFromTheMenuByMouseAndLeadsToTheNext(t *testing.T) {
	st := tempStore(t)
	d := drive(t, st, Menu())
	d.clickOn("Follow ")
	d.wantNo("Skyscraper")
	d.clickOn("Draw ")
	d.press("enter")
	for _, tile := range strings.Fields("6-5 5-4 4-3 3-2 2-1 1-0 2-0") {
		d.clickOn(" " + tile)
	}
	d.want("7 of 7")
	d.press("enter")
	d.want("Who leads?")
	d.press("down enter enter")
	d.wantNotes("")
	for range 2 {
		i := slices.IndexFunc(d.frame().Hits, func(h render.Hit) bool { return h.Kind == render.HitTile && h.Index == 0 })
		d.click(d.frame().Hits[i].Rect.Min)
	}
	d.wantNotes("6-6")
	d.press("q")

	d = drive(t, st, Menu())
	d.want("notes of round 1")
	d.press("enter")
	d.answer("65", "60", "54", "00", "43", "50", "32", "55", "21", "53", "10", "", "", "20")
	d.want("You went out.", "Pips that nobody saw are not scored.", "2 unseen tiles")
	d.press("space")
	d.answer("many")
	d.want(`"many" is not a score`)
	d.answer("71, 0")
	d.want("Round 2:", " 71,")
	d.answer("66 61 50 33 32 20 11")
	d.want("round 2", "71 pts")
	if saves, _ := st.List(); len(saves) != 2 || len(store.Unfinished(saves)) != 1 {
		t.Errorf("the saves are %+v", saves)
	}
}

func TestADoubleClickOnTheSetCountsOnce(t *testing.T) {
	d := driveFollow(t, tempStore(t), matchtest.Options(t, rules.Draw, 2))
	d.gap = 150 * time.Millisecond
	for i, c := range []struct{ tile, want string }{
		{"6-5", "1 of 7"}, {"6-5", "Click it once more"}, {"6-4", "2 of 7"}, {"6-5", "1 of 7"}, {"6-5", "1 of 7"},
		{"6-3", "2 of 7"}, {"6-3", "2 of 7"}, {"6-3", "1 of 7"},
	} {
		if d.clickOn(c.tile); !d.shows(c.want) {
			t.Fatalf("after click %d, the screen lacks %q:\n%s", i+1, c.want, d.screen())
		}
	}
}

func TestNotesThatCannotBeSavedSaySoAndAskBeforeLeaving(t *testing.T) {
	st, _ := blockedStore(t)
	d := driveFollow(t, st, matchtest.Options(t, rules.Draw, 2))
	d.answer("66 61 50 33 32 20 11", "")
	d.want("not saving", "You led 6-6")
	d.press("q")
	d.want("Leave without saving?")
}

// followed are tables of each shape, with small sets and large.
func followed(t *testing.T) []*rules.Options {
	t.Helper()
	return []*rules.Options{
		matchtest.Options(t, rules.Block, 4, "teams=yes"), matchtest.Options(t, rules.FiveUp, 3),
		matchtest.Options(t, rules.ChickenFoot, 2, "set=6"), matchtest.Options(t, rules.MexicanTrain, 3, "set=12", "hand=4", "engine=descending", "start=chain"),
	}
}

// writtenTile finds a tile in a sentence, or drawn within a line.
var writtenTile = regexp.MustCompile(`\b(\d+)-(\d+)\b|[▐\[] ?(\d+) ?[│|┃║] ?(\d+) ?[▌\]]`)

// wantOnly checks that the screen has no tile but those in some text.
func (d *driver) wantOnly(seen string) {
	d.tb.Helper()
	for _, m := range writtenTile.FindAllStringSubmatch(d.screen(), -1) {
		if tile, _ := rules.ParseTile(m[1] + m[3] + "-" + m[2] + m[4]); !regexp.MustCompile(`\b` + tile.String() + `\b`).MatchString(seen) {
			d.tb.Fatalf("nobody saw %s, which is in\n%s", tile, d.screen())
		}
	}
}

func TestARealRoundIsTypedInAFewKeysAMoveAndShowsNoTileThatNobodySaw(t *testing.T) {
	for _, o := range followed(t) {
		var whole *rules.Match
		for m := range matchtest.Positions(t, o, 3) {
			whole = m
		}
		head, moves := recordtest.Blank(whole, 0)
		deal, d := whole.Log()[0].Deal, driveFollow(t, tempStore(t), o)
		d.send(tea.KeyMsg{Type: tea.KeyRunes, Paste: true, Runes: []rune(fmt.Sprint(deal.Hands[0]))})
		if d.press("enter"); d.shows("Who leads?") {
			d.clickOn([]string{"Ada", "Noor", "Grace", "Ravi"}[deal.Lead])
		}
		for i, m := range whole.Log()[0].Moves {
			if _, drawn, _ := strings.Cut(moves[i], "="); !m.Lays() {
				d.answer(drawn)
				continue
			}
			d.write(m.Tile().String())
			if !d.shows("play here") {
				d.press("enter")
			}
			if d.shows("play here") {
				places := d.played().Notes.Places(m.Tile())
				d.write(render.Label(slices.Index(render.SortPlaces(whole.Rewind(1, i).View(0), places), m), m))
			}
		}
		d.wantNotes(strings.Join(moves, " "))

		seen := head + strings.Join(moves, " ") + " 12-12"
		for _, key := range []string{"tab", "s", "esc p", "esc"} {
			d.wantOnly(seen)
			d.press(key)
		}
		d = drive(t, tempStore(t), Replay(d.played()))
		for range 4 {
			for _, key := range []string{"e", "right right right", "end", "tab", "home"} {
				d.press(key)
				d.wantOnly(seen)
				d.wantNo("play on")
			}
		}
	}
}

func TestClumsyFollowingKeepsTheScreenWholeAndTheNotesSound(t *testing.T) {
	keys := strings.Fields("0 1 2 3 4 5 6 9 1 2 - m enter enter enter enter enter enter left right right tab up down backspace esc u U z e n s space")
	for i, o := range followed(t) {
		random, d := rand.New(rand.NewPCG(uint64(i), 17)), driveFollow(t, tempStore(t), o)
		d.write(strings.Join(strings.Fields("6-6 6-1 5-0 3-3 3-2 2-0 1-1")[:o.HandSize()], " ") + " ")
		d.press("enter enter")
		for step := range 100 {
			switch {
			case d.app.window.Top() == nil:
			case step%50 == 49:
				d.resize(1+random.IntN(130), 1+random.IntN(45))
				d.wantFit()
				d.resize(80, 24)
			case d.app.window.Depth() > 2 && d.app.window.Prompt == nil && random.IntN(3) == 0, d.shows("Following a real round"):
				d.press("esc")
			case step%7 == 0:
				d.click(image.Pt(random.IntN(80), random.IntN(23)))
			default:
				d.press(keys[random.IntN(len(keys))])
			}
			d.wantFit()
		}
		if d.played().Notes == nil {
			t.Errorf("%s: no notes were saved", matchtest.Name(o))
		}
	}
}

func TestAReplayBeginsAtTheRecordsFirstRound(t *testing.T) {
	rec := recordtest.Fixture(t, "game block; rules hand=2; from-round 3; "+recordtest.TwoPeople+strings.Repeat("round; hand 6-6 2-1; hand 3-0 0-0; moves 6-6 pass pass; ", 2))
	d := drive(t, tempStore(t), Replay(rec))
	d.press("left up")
	d.want("Round 3 of 4, move 0 of 3")
	d.press("down right left left s")
	if !regexp.MustCompile(`(?m)^ 3 +0 +0`).MatchString(d.screen()) {
		t.Errorf("the score sheet is\n%s", d.screen())
	}
}
