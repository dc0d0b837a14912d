package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// storeSet returns a store with a settings file.
func storeSet(t *testing.T, toml string) *store.Store {
	t.Helper()
	st := tempStore(t)
	if err := os.WriteFile(st.SettingsPath(), []byte(toml), 0o600); err != nil {
		t.Fatal(err)
	}
	return st
}

// name types over the name in a row.
func (d *driver) name(row, name string) {
	d.tb.Helper()
	d.clickOn("  " + row + " ")
	d.write(name)
	d.press("enter")
}

// familyPlays deals Block to Mum, and to Kit, who plays face up, without tips, in lime.
func familyPlays(t *testing.T, st *store.Store) {
	t.Helper()
	d := openSetup(t, st, rules.Block)
	d.name("Player 1", "Mum")
	d.press("down left left")
	d.name("Player 2", "Kit")
	d.press("c t")
	d.want("Mum < person > ● sky", "Kit < person, hand face up, no tips > ● lime")
	d.press("home enter q")
}

func TestThePeopleOfTheLastGameAreSeatedAtTheNext(t *testing.T) {
	st := tempStore(t)
	familyPlays(t, st)
	d := openSetup(t, st, rules.MexicanTrain)
	d.want("Players < 2 > Mum < person > ● sky Kit < person, hand face up, no tips > ● lime")
	d.wantNo("Who plays")
	d.name("Mum", "Gran")
	d.want("Gran < person > ● coral") // Sky is Mum's.
	d.press("home enter")
	if kit := d.played().Seats[1]; !kit.Open || !kit.NoHelp {
		t.Errorf("Kit sits as %+v", kit)
	}
	coloured, people := d.app.View(), d.routes.settings.People
	if d.routes.settings.People = nil; d.app.View() == coloured {
		t.Error("the table takes no notice of their colours")
	}
	d.routes.settings.People = people
	d.press("q")

	d = openSetup(t, st, rules.Block)
	d.want("Who plays < Gran and Kit >")
	d.clickOn("Who plays")
	d.want("Who plays < Mum and Kit >")
	d.clickOn("  Mum ")
	d.want("↑/↓ others")
	d.press("down enter")
	d.want("Gran < person > ● coral")
}

func TestSeatsInTheSettingsFileComeFirstUntilTheyAreDealt(t *testing.T) {
	st := storeSet(t, "[setups.draw]\nseats = [\"human Ada\", \"expert Noor\"]\n")
	familyPlays(t, st)
	d := openSetup(t, st, rules.Draw)
	d.want("Who plays < Ada >", "Noor < expert bot >")
	d.clickOn("Who plays")
	d.want("Who plays < Mum and Kit >")
}

func TestTheFormSaysWhoHasNoSeat(t *testing.T) {
	st := tempStore(t)
	drive(t, st, Table(hotseat.Open(host.Adopt(recordtest.Deal(t, rules.MexicanTrain, 8, 1), nil)))).press("q")
	_, most := rules.Draw.Players()
	d := openSetup(t, st, rules.Draw)
	if d.want("There is no seat for", "P8."); most >= 8 {
		t.Errorf("Draw seats %d", most)
	}
}

func TestAChangeAtTheTableIsRemembered(t *testing.T) {
	st := tempStore(t)
	d := openSetup(t, st, rules.Block)
	d.press("enter esc")
	d.clickOn("Players")
	d.press("enter enter")
	d.write("Mum")
	d.press("enter down right")
	d.press("esc esc esc q")
	openSetup(t, st, rules.Draw).want("Mum < person, no tips >")
}

func TestThePeopleOfAResumedMatchGoOnToAnotherGameOnceTheyFinishIt(t *testing.T) {
	const lastMove = "game block; rules hand=2 rounds=1; " + twoPeople + "round; hand 6-6 5-1; hand 6-5 4-4; moves 6-6 6-5"
	st := storeWith(t, lastMove)
	drive(t, st, Menu()).press("enter q")
	openSetup(t, st, rules.Draw).wantNo("Ada")

	d := drive(t, st, Menu())
	d.press("enter space enter g enter")
	d.want("Ada < person > ● sky Grace < person > ● coral")
}

func TestAnOfferedNameIsReplacedOrEdited(t *testing.T) {
	for keys, want := range map[string]string{
		"M u m": "Mum", "backspace A": "A", "left right x": "Player 1x", "home x": "xPlayer 1", "down A": "A", "": "Player 1",
	} {
		d := openSetup(t, tempStore(t), rules.Block)
		d.clickOn("Player 1")
		d.wantFit()
		d.press(keys + " enter")
		d.want("> " + want + " < person >")
	}
}

func TestEachPersonHasTheirOwnPlaceInTheWalkthrough(t *testing.T) {
	st := tempStore(t)
	d := learnSample(t, st, "five-up")
	d.wantNo("Who is learning")
	d.press("enter t t enter")
	familyPlays(t, st)

	d = learnSample(t, st, "")
	d.want("Who is learning < Mum >", "> Five-Up", "1 of 5")
	d.press("home right")
	d.want("< Kit >")
	d.wantNo("1 of 5")
	d.press("down enter enter t t enter n t t enter t t enter")

	d = learnSample(t, st, "")
	d.want("< Kit >", "2 of 5")
	d.press("home enter G r a n enter")
	d.want("< Gran >")
	d.wantNo("2 of 5")
	d.press("right")
	d.want("< Mum >", "1 of 5")
}

func TestTheReleasesProgressIsTheFirstPersons(t *testing.T) {
	st := tempStore(t)
	const released = "offered = [\"draw\"]\n\n[done]\nfive-up = [\"lead\"]\n"
	if err := os.WriteFile(filepath.Join(filepath.Dir(st.SavesDir()), "progress.toml"), []byte(released), 0o600); err != nil {
		t.Fatal(err)
	}
	familyPlays(t, st)
	d := openSetup(t, st, rules.FiveUp)
	d.clickOn("  Mum ")
	d.want("In Learn, Mum has done 1 of this game's")
	d.press("esc down")
	d.wantNo("In Learn")
}

func TestTheEndOfAMatchGivesTheEveningsTally(t *testing.T) {
	finish := func(st *store.Store) *driver {
		d := drive(t, st, Table(hotseat.Open(host.Adopt(recordtest.Fixture(t, strings.TrimSuffix(finished, " 5-1")), st))))
		d.wantNo("Wins to")
		d.press("enter")
		d.want("rematch")
		return d
	}
	finish(tempStore(t)).wantNo("Wins to")
	finish(storeWith(t, strings.Replace(finished, "block", "draw", 1))).want("in 2 matches: Ada 2, Noor 0")
}

func TestContinueOffersEveryUnfinishedMatchByName(t *testing.T) {
	drive(t, storeWith(t, twoEnds, finished), Menu()).wantNo("more to finish")

	st := storeWith(t, tower, finished)
	d := drive(t, st, Table(hotseat.Open(host.Adopt(recordtest.Fixture(t, twoEnds), st))))
	d.press("esc")
	d.clickOn("Name this match")
	d.write("Friday")
	d.press("enter")
	d.clickOn("Main menu")
	d.want("> Continue Friday: Block", "1 more to finish")
	d.press("down enter")
	d.wantNo("won by")
	d.press("down n")
	d.write(strings.Repeat("x", 41))
	d.press("enter")
	d.want("at most 40 characters")
	d.press("n")
	d.write("Tall one")
	d.press("enter")
	d.want("Tall one: Skyscraper")
	d.press("enter")
	d.want("Skyscraper one round")
}

func TestResumingAsksWhoIsBack(t *testing.T) {
	const left = "game block; rules hand=2; " + twoPeople + "seat human Bo; round; hand 6-6 6-1; hand 6-5 4-3; hand 5-0 3-0; reseat 2 easy; reseat 3 expert"
	st := storeWith(t, left)
	d := drive(t, st, Menu())
	d.press("enter")
	d.want("Is Grace back?", "an easy bot has the seat", "marks the match as one in which hidden tiles were seen")
	d.press("q") // The save is let go of.

	d = drive(t, st, Menu())
	d.press("enter enter")
	if d.want("Is Bo back?", "> No"); d.played().Used != nil {
		t.Errorf("saying no marked the match with %v", d.played().Used)
	}
	d.press("down enter")
	d.want("Pass the keyboard to Ada")
	if r := d.played(); r.Seats[1].IsPerson() || !r.Seats[2].IsPerson() || !slices.Contains(r.Used, record.Peek) {
		t.Errorf("the record is\n%s", r.Bytes())
	}

	d = drive(t, storeWith(t, "game block; rules hand=2; "+twoPeople+"round; hand 6-6 5-1; hand 6-5 4-4; moves 6-6; reseat 2 easy; moves 6-5 5-1"), Menu())
	d.press("enter")
	d.want("Is Grace back?")
	d.wantNo("hidden tiles")
	if d.press("down enter"); d.played().Used != nil {
		t.Errorf("between rounds, the match is marked with %v", d.played().Used)
	}
}

func TestAutoDrawIsTurnedOnAtTheTable(t *testing.T) {
	d := driveTable(t, "game draw; rules hand=2 draw=until; "+twoPeople+"round; hand 6-6 5-5; hand 1-0 2-2; "+
		"boneyard 4-4 6-1 0-0 1-1 2-0 2-1 3-0 3-1 3-2 3-3 4-0 4-1 4-2 4-3 5-0 5-1 5-2 5-3 5-4 6-0 6-2 6-3 6-4 6-5; moves 6-6")
	d.press("esc")
	d.clickOn("Settings")
	d.clickOn("Auto-draw")
	d.press("esc esc")
	d.wantMoves("6-6 draw draw")
	d.want("Pass the keyboard to Grace", "You drew 2 tiles")
	d.wantNo("4│4")
	d.press("space")
	d.want("You had to draw ▐4│4▌")
}
