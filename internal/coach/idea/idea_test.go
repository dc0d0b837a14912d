package idea_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/idea"
	"dominoes/rules"
)

// Names are stored and printed, so this list only grows.
const promised = `shedding-weight doubles-first keeping-variety strong-suit playing-to-a-pass squaring-the-ends
holding-the-door dead-double counting-before-a-block keeping-the-lead killing-the-lead playing-for-a-bonus
covering-a-pass playing-for-partner taking-points guarding-the-count set-up repeater owning-a-spinner
dumping-the-blank feeding-a-foot keeping-the-run lifting-the-marker double-and-cover stall bailing-out
saving-blanks keeping-room squeeze burying-a-blank cutting-off private-place known-pair safe-turn`

func TestNamesNeverChange(t *testing.T) {
	names := strings.Fields(promised)
	for _, name := range names {
		if i, ok := idea.Named(name); !ok || i.Title() == "" || i.Definition() == "" {
			t.Errorf("%s is missing, or lacks a title or a definition", name)
		}
	}
	if got := len(idea.All()); got != len(names) {
		t.Errorf("there are %d ideas, and %d are promised", got, len(names))
	}
}

func TestAnIdeaFromALaterReleaseKeepsItsName(t *testing.T) {
	if i, ok := idea.Named("castling"); ok || i.Title() != "castling" {
		t.Errorf("got %q, %v", i.Title(), ok)
	}
}

func TestIdeasFollowTheRulesInForce(t *testing.T) {
	for _, c := range []struct {
		game     *rules.Game
		setting  rules.Setting
		gained   idea.Idea
		thenLost idea.Idea
	}{
		{rules.Block, rules.Setting{Name: rules.OptionTeams, Value: "yes"}, idea.CoveringAPass, ""},
		{rules.Draw, rules.Setting{Name: rules.OptionCapicua, Value: "25"}, idea.PlayingForABonus, ""},
		{rules.FiveUp, rules.Setting{Name: rules.OptionSpinners, Value: "none"}, idea.SquaringTheEnds, idea.OwningASpinner},
		{rules.ChickenFoot, rules.Setting{Name: rules.OptionDoubleBlank, Value: "0"}, "", idea.DumpingTheBlank},
	} {
		plain, changed := ideasAt(t, c.game), ideasAt(t, c.game, c.setting)
		if c.gained != "" && (slices.Contains(plain, c.gained) || !slices.Contains(changed, c.gained)) {
			t.Errorf("%v does not bring %s", c.setting, c.gained)
		}
		if c.thenLost != "" && (!slices.Contains(plain, c.thenLost) || slices.Contains(changed, c.thenLost)) {
			t.Errorf("%v does not remove %s", c.setting, c.thenLost)
		}
	}
}

func TestEveryGameWithHandsHasFourIdeas(t *testing.T) {
	for _, game := range rules.Games() {
		if ideas := ideasAt(t, game); game.Has(rules.TraitHands) && len(ideas) < 4 {
			t.Errorf("%v has only %v", game, ideas)
		}
	}
}

func ideasAt(t *testing.T, game *rules.Game, settings ...rules.Setting) []idea.Idea {
	t.Helper()
	o, err := rules.NewOptions(game, game.PlayersFor(settings...), settings...)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(idea.All(), func(i idea.Idea) bool { return !i.AppliesTo(o) })
}
