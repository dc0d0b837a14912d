package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// openNamed starts the program afresh on a store's settings, and chooses a row of the
// list of games.
func openNamed(t *testing.T, st *store.Store, name string) *driver {
	t.Helper()
	d := drive(t, store.At(t.TempDir(), filepath.Dir(st.SettingsPath())), Menu())
	d.clickOn("Play ")
	d.clickOn(name + "  ")
	return d
}

func TestEveryPresetIsOnTheFirstPageOfGamesAndNamesItsTable(t *testing.T) {
	for _, preset := range rules.Presets() {
		d := openNamed(t, tempStore(t), preset.String())
		d.want("< "+preset.String()+" >", "New to "+preset.String()+"?", "Save as our rules")
		d.wantFit()
		d.press("enter")
		if o := d.played().Match.Options(); words.Preset(o) != preset || o.Players() != preset.PlayersFor() {
			t.Errorf("%s dealt %d players with %v", preset, o.Players(), o.Changed())
		}
		d.want(preset.String() + " round 1")
	}
}

func TestAPresetChosenInAGamesFormSeatsItsTableAndIsRememberedApart(t *testing.T) {
	st := tempStore(t)
	d := openSetup(t, st, rules.Block)
	d.clickOn("standard")
	d.press("right right right") // The new seats must not take the cursor.
	d.want("< Cuban >", "< 4 >")
	d.clickOn("< full")
	d.clickOn("Deal")
	openNamed(t, st, "Cuban").want("< short")
	openNamed(t, st, "Block").want("< standard >", "< 2 >", "< full")
}

func TestHouseRulesHideWhatDoesNotApply(t *testing.T) {
	d := openNamed(t, tempStore(t), "Dominican")
	d.clickOn("House rules")
	d.want("When is the match over?", "What if nobody can play? Who wins a blocked round < closer > What scores?")
	d.clickOn("closer")
	d.want("< side > Who wins a tied block")

	d = openSetup(t, tempStore(t), rules.ChickenFoot)
	d.clickOn("House rules")
	d.press("right")
	d.want("< 210 >")
	d.clickOn("< highest")
	d.wantNo("The total that ends")
	d.wantNo("cannot be dealt")
	d.want("> Which double opens each round < descending >")
}

func TestAHeadStartIsSharedByPartnersAndMustLeaveAMatch(t *testing.T) {
	d := openNamed(t, tempStore(t), "Cuban")
	d.clickOn("Head start")
	d.press("down enter")
	d.write("100")
	d.press("enter")
	d.want("a head start of 100 leaves nothing to play for")
	d.press("left left esc")
	d.want("90 for Noor and Pia")
	d.clickOn("Deal")
	if got := d.played().Match.StartingScores(); !slices.Equal(got, []int{0, 90, 0, 90}) {
		t.Errorf("the match starts from %v", got)
	}
}

func TestOurRulesAreSavedChangedRenamedAndDeleted(t *testing.T) {
	st := tempStore(t)
	saved := func(want string) {
		t.Helper()
		settings, err := st.LoadSettings(nil)
		var got []string
		for _, named := range ruleset.Ours(settings) {
			got = append(got, fmt.Sprint(named, ": ", named.Pitch()))
		}
		if fmt.Sprint(got) != want || err != nil {
			t.Fatalf("saved %v, %v; want %s", got, err, want)
		}
	}
	d := openNamed(t, st, "Cuban")
	d.clickOn("Save as our rules")
	d.write("Five Up")
	d.press("enter")
	d.want("Five-Up is the name of a game already")
	d.write("per")
	d.press("enter")
	saved("[Five Upper: Cuban for 4, first to 100.]")

	d = openNamed(t, st, "Five Upper")
	d.clickOn("< full")
	d.want("changed, and not saved")
	d.clickOn("Deal")
	saved("[Five Upper: Cuban for 4, first to 100.]")

	d = openNamed(t, st, "Five Upper")
	d.clickOn("< full")
	d.clickOn("Our rules")
	d.clickOn("Save the changes")
	d.clickOn("Our rules")
	d.clickOn("Rename")
	d.write("s")
	d.press("enter")
	saved("[Five Uppers: Cuban for 4, first to 50.]")

	d.clickOn("Our rules")
	d.clickOn("Delete")
	d.press("down enter")
	d.want("Choose a game")
	d.wantNo("Five Uppers")
	saved("[]")
}

func TestRulesThatCannotBeStoredAreNotCalledSaved(t *testing.T) {
	st := tempStore(t)
	if err := os.WriteFile(st.SettingsPath(), []byte("pace = fast\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := openSetup(t, st, rules.Draw)
	d.clickOn("Save as our rules")
	d.write("Ours")
	d.press("enter")
	d.want("a line looks like", "Call these rules: Ours")
	d.press("esc esc")
	d.wantNo("Ours")
}

func TestTheTableCallsOutBonusesAndLove(t *testing.T) {
	const seats = "; seat human Ada; seat greedy Noor"
	for lines, want := range map[string][]string{
		"game block; rules hand=2 first-pass=25" + seats + "; round; hand 6-6 6-1; hand 5-4 3-2; moves 6-6 pass": {
			"★ First pass! You earned 25 points.",
		},
		"game block; rules hand=2 capicua=25 lead=lot" + seats + "; round; hand 6-5 6-1; hand 5-1 3-2; moves 6-5 5-1 6-1@6-5": {
			"Capicúa! Round 1 is over", "You add 25 for a capicúa.",
		},
		"game cut-throat; rules hand=1" + seats + "; scores 5 0; round; hand 6-6; hand 5-1; moves 6-6": {"Six-love! The match is over"},
		"game block; rules hand=1 love=yes" + seats + "; scores 0 85; round; hand 6-6; hand 5-1; moves 6-6": {
			"Love is broken! Round 1 is over", "Noor total 0", "6 pips -85",
		},
	} {
		d := driveTable(t, lines)
		d.want(want...)
		d.wantFit()
	}
}

func TestTheLongestArithmeticFitsTheSmallestWindow(t *testing.T) {
	seats := "; seat greedy Maria de los Angeles Fernandez; seat human Ada; seat greedy Juan Bautista de la Concepcion; seat greedy Noor"
	d := driveTable(t, "game puerto-rican; rules hand=2 lead=lot first-pass=25 all-pass=25 target=200"+seats+
		"; round; hand 6-5 6-1; hand 4-4 3-2; hand 5-1 0-0; hand 4-3 2-2; moves 6-5 pass 5-1 pass 6-1@6-5")
	d.want("Capicúa! The match is over", "win the match with 274 points!", "pips in every hand: 13 + 11 = 24",
		"50 for the doubled first pass, 100 for a capicúa and this round's prize of 100", "2nd Noor 0", "11 pips +0")
	d.wantFit()
	d.press("s")
	d.want("Doubled first pass,")
}

func TestARematchKeepsTheHeadStart(t *testing.T) {
	d := driveTable(t, "game block; rules hand=1 rounds=1; seat human Ada; seat human Tim; scores 0 30; round; hand 6-6; hand 5-1; moves 6-6")
	d.press("n s")
	d.want("Before 0 30", "being played")
}

func TestThePromptSaysHowOpenDoublesBearOnAMove(t *testing.T) {
	const deal = "game mexican-train; rules hand=5 doubles=free; seat human Ada; seat greedy Noor; round; " +
		"hand 9-9 9-2 2-2 9-5 1-0; hand 9-3 3-1 7-7 7-6 8-7; moves 9-9 9-3@2 9-2@1 3-1@2 2-2@1"
	d := driveTable(t, deal)
	d.want("Your turn. Your double earns another move. Play 9-5 on the Mexican train?")
	d.press("enter")
	d.want("The 2-2 must be covered")
}
