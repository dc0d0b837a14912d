package cli

import (
	"strings"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

func wantOutput(t *testing.T, input, line, want string) {
	t.Helper()
	if got := outcomeOf(t, input, strings.Fields(line)...); !strings.Contains(got.out+got.errs, want) {
		t.Errorf("dominoes %s: %+v, want %q", line, got, want)
	}
}

func TestResumeTellsPresetsApart(t *testing.T) {
	savesFolder(t, nil)
	wantOutput(t, "", "play cuban --rule target=70", "Cuban")
	wantOutput(t, "", "play jamaican", "Jamaican")
	wantOutput(t, "", "resume cuban", "Cuban, first to 70")
	wantOutput(t, "", "resume block", "Players:")
	wantOutput(t, "", "resume dominican", "no saved match of Dominican to continue")
	wantOutput(t, "", "saves", "Jamaican, round 1")
}

func TestSavedRulesAreNamedLikeAPreset(t *testing.T) {
	savesFolder(t, nil)
	var settings store.Settings
	_, err := ruleset.Keep(&settings, ruleset.Named{Game: rules.Draw, Setup: store.Setup{
		Seats: []player.Seat{{Name: "Ada"}, {Name: "Tim"}}, HeadStart: []int{0, 20},
		Rules: []rules.Setting{{Name: rules.OptionHand, Value: "4"}}, Length: store.LengthShort,
	}}, "St. Ann")
	if err == nil {
		err = store.Default().SaveSettings(settings)
	}
	if err != nil {
		t.Fatal(err)
	}
	wantOutput(t, "", "play st-ann", "Draw, first to 50. Players: Ada and Tim.")
	if saved := textOf(t, newestSave(t)); !strings.Contains(saved, "game draw\nrules target=50 hand=4\n") ||
		!strings.Contains(saved, "\nscores 0 20\n") || strings.Contains(saved, "Ann") {
		t.Error(saved)
	}
	wantOutput(t, "", "rules st-ann --card", "a total of 50 or more")
	wantOutput(t, "", "play draw", "first to 100")
	wantOutput(t, "", "resume St. Ann", "first to 50")
	wantOutput(t, "", "play draw --preset stann --players tim,bot,bot --rule target=80", "Head start: tim begins on 20.")
	wantOutput(t, "", "play st-ann --preset common", "st-ann and common are both presets")
	wantOutput(t, "", "play st-anne", "did you mean st-ann?")
	wantOutput(t, "", "arena st-ann --players greedy,greedy,greedy --deals 1", "Draw: 3 rounds")
	wantOutput(t, "st ann\n", "--plain", "Players: Ada and Tim.")
	wantOutput(t, "", "__complete play st", "st-ann\tDraw for 2, first to 50.")
	wantOutput(t, "", "__complete play draw --preset s", "common\nst-ann\n")
	wantOutput(t, "", "__complete play muggins --rule s", "spinners=first")
}
