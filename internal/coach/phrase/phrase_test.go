package phrase_test

import (
	"strings"
	"testing"

	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

func TestANameThatLooksLikeASeatIsLeftAlone(t *testing.T) {
	text := phrase.F("%s passes to %s", phrase.Name(0), phrase.Name(1))
	if got := text.In(words.Cast{Names: []string{"{2}", "Noor"}, You: rules.NoSeat}); got != "{2} passes to Noor" {
		t.Errorf("got %q", got)
	}
}

func TestAMoveIsNamedForItsPlayer(t *testing.T) {
	tile := rules.NewTile(4, 2)
	for want, m := range map[phrase.Text]rules.Move{
		"4-2":                rules.LeadMove(tile),
		"4-2 on the 2":       rules.JoinMove(tile, rules.NewTile(6, 2)),
		"4-2 on your train":  rules.TrainMove(tile, rules.TrainOf(1)),
		"4-2 on {1}'s train": rules.TrainMove(tile, rules.TrainOf(0)),
		"stopping":           rules.DoneMove(),
	} {
		if got := phrase.Move(1, m); got != want {
			t.Errorf("%v is named %q, want %q", m, got, want)
		}
	}
}

func TestAWordingMustFitWithItsLabelAndTheLongestName(t *testing.T) {
	const room = 78 - len("Tip: ") - 12 // for all but a name
	full := phrase.Name(0) + phrase.Text(strings.Repeat(" x", room/2)+"x")
	if got := phrase.Fit(1, full+"x", full, "short"); got != full {
		t.Errorf("got %q", got)
	}
	if got := phrase.Fit(1, full+"xx", full+"x"); got != full+"x" {
		t.Errorf("when none fits, got %q", got)
	}
}
