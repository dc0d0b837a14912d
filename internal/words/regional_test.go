package words_test

import (
	"strings"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

func TestBonusesAreCalledOutAndListedInTheArithmetic(t *testing.T) {
	const blocked = "Blocked: everyone passed in a row. "
	for _, test := range []struct{ game, options, round, called, account string }{
		{
			"block", "hand=2 lead=lot capicua=25 prizes=yes", "hand 6-1 6-3; hand 3-1 2-0; moves 6-1 3-1 6-3@6-1",
			"Capicúa! Ada earned 25 points.",
			"Ada went out. Ada scores the opponents' pips: 2. Ada adds 25 for a capicúa and this round's prize of 100. Ada wins the match with 127 points!",
		},
		{
			"block", "hand=3 lead=lot first-pass=5 all-pass=10 chuchazo=20", "hand 1-0 1-1 0-0; hand 2-2 3-2 3-3; moves 1-0 pass 1-1 pass 0-0",
			"Everyone else passed! Ada earned 10 points. Chuchazo! Ada earned 20 points.",
			"Ada went out. Ada scores the opponents' pips: 15. " +
				"Ada adds 10 for the doubled first pass, 10 + 10 = 20 for making everyone pass and 20 for a chuchazo.",
		},
		{
			"block", "hand=2 first-pass=5", "hand 6-6 3-2; hand 1-0 4-0; moves 6-6 pass pass",
			"Grace passed. First pass! Ada earned 5 points. Ada passed.",
			blocked + "The fewest pips are tied. The block scores nothing. Ada adds 5 for the first pass.",
		},
		{
			"block", "hand=1 score=round love=yes target=6\nscores 5 0", "hand 6-6; hand 1-0; moves 6-6",
			"Six-love!", "Ada went out. Ada scores 1 point. Ada wins the match, 6 to love!",
		},
		{
			"block", "hand=1 score=round love=yes target=6\nscores 0 5", "hand 6-6; hand 1-0; moves 6-6",
			"Love is broken!", "Ada went out. Ada scores 1 point. No side is left on 0, so all totals return to 0.",
		},
		{
			"block", "hand=2 lock=closer score=all", "hand 6-6 3-2; hand 1-0 3-0; moves 6-6 pass pass", "",
			blocked + "Ada laid the last tile, but held more pips than the next player: 5 to 4. Grace scores the pips in every hand: 5 + 4 = 9.",
		},
		{
			"block", "hand=2 lock=closer score=difference", "hand 6-6 2-1; hand 1-0 3-0; moves 6-6 pass pass", "",
			blocked + "Ada laid the last tile, and held no more pips than the next player: 3 to 4. Ada scores the difference in pips: 4 - 3 = 1.",
		},
		{
			"block", "hand=2 lock=hand", "hand 6-6 2-1; hand 1-0 3-0; moves 6-6 pass pass", "",
			blocked + "Ada holds the lightest hand. Ada scores the opponents' pips: 4.",
		},
		{
			"block", "hand=2 tie=tile", "hand 6-6 3-2; hand 1-0 4-0; moves 6-6 pass pass", "",
			blocked + "The fewest pips are tied, and Grace held the lightest tile. Grace scores the opponents' pips: 5.",
		},
		{
			"block", "hand=2 tie=starter", "hand 6-6 3-2; hand 1-0 4-0; moves 6-6 pass pass", "",
			blocked + "The fewest pips are tied, and Ada came first in play. Ada scores the opponents' pips: 5.",
		},
		{
			"five-up", "hand=1 points=five", "hand 5-5; hand 5-3; moves 5-5", "",
			"Ada went out. The opponents' pips come to 8. Ada scores that to the nearest five: 10, on top of 10 from play.",
		},
	} {
		match := play(t, test.game, test.options, test.round)
		if told := strings.Join(onlooker.Events(match.View(rules.NoSeat).History()), " "); !strings.HasSuffix(told, test.called) {
			t.Errorf("got  %s\nwant … %s", told, test.called)
		}
		account := onlooker.Result(match.Options(), match.Results()[0])
		if got := strings.TrimSpace(account.Why + " " + account.Points + " " + onlooker.Standing(match.Table())); got != test.account {
			t.Errorf("got  %s\nwant %s", got, test.account)
		}
	}
}

func TestAHandKnownOnlyByItsTotalIsCostedByIt(t *testing.T) {
	if got := words.Cost(rules.Result{Hands: make([]rules.TileSet, 1), Pips: []int{14}}, 0); got != "14 pips" {
		t.Errorf("got %q", got)
	}
}

func TestTheGoalFollowsWhatARoundIsWorth(t *testing.T) {
	for options, want := range map[string]string{
		"score=round love=yes target=6":   "first to 6 wins while a rival has none",
		"score=round target=1":            "first to 1 win",
		"score=round prizes=yes target=6": "first to 6",
	} {
		if got := words.Goal(matchtest.Options(t, rules.Block, 2, strings.Fields(options)...)); got != want {
			t.Errorf("%s: got %q, want %q", options, got, want)
		}
	}
}

func TestOpenDoublesAreExplainedToThePlayerToMove(t *testing.T) {
	const (
		free     = "hand 9-9 9-3 2-1 3-1 8-7; hand 9-2 2-2 3-3 7-7 6-6; boneyard 0-0; moves 9-9 9-2@2 9-3@m 2-2@2"
		together = "hand 9-9 9-3 2-1; hand 9-2 2-2 4-2; moves 9-9 9-2@2 2-2@2"
	)
	for _, test := range []struct{ options, round, told, situation, preview string }{
		{
			"hand=5 doubles=free", free,
			"The double earns you another move.", "Your double earns another move. Choose a tile.", "earns another move",
		},
		{
			"hand=5 doubles=free", free + " 3-3@m draw pass",
			"The 2-2 must be covered.", "The oldest double is first, on Grace's train. Choose a tile.", "leaves the 3-3 to be covered",
		},
		{
			"hand=3 start=together", together,
			"You played 2-2 on your train.", "Doubles can wait. Go on with your chain, or say that you are done.", "",
		},
		{
			"hand=3 start=together", together + " 4-2@2",
			"Grace went out: the round ends once everyone has had a first turn.", "Choose a tile.", "",
		},
	} {
		match := play(t, "mexican-train", test.options, test.round)
		view, cast := match.View(match.Turn()), words.Cast{Names: onlooker.Names, You: match.Turn()}
		told := cast.Events(view.History())
		preview, _ := cast.Preview(view.Preview(view.Legal()[0]))
		got := [...]string{told[len(told)-1], cast.Situation(view), preview}
		if want := [...]string{test.told, test.situation, test.preview}; got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestADoubleThatAnotherTileLeavesWithoutCoverIsNamed(t *testing.T) {
	match := play(t, "mexican-train", "set=6 hand=9 doubles=free",
		"hand 6-6 1-0 2-0 5-3 6-4 0-0 4-0 1-1 2-2; hand 6-0 2-1 3-0 5-0 6-1 5-1 4-4 3-3 5-5; "+
			"moves 6-6 6-0@m 1-0@m 2-1@m 2-0@m 3-0@m 5-3@m 5-0@m 6-4@1 6-1@2 0-0@m 4-0@1")
	told := onlooker.Events(match.View(0).History())
	if got, want := told[len(told)-1], "No 0 is left to cover the 0-0, so the Mexican train ends there."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryQuestionAndBonusHasWords(t *testing.T) {
	for _, game := range rules.Games() {
		for _, option := range game.Options() {
			if !strings.HasSuffix(words.Question(option.Question()), "?") {
				t.Errorf("the question of %s is not asked", option.Name())
			}
		}
		for _, o := range matchtest.Tables(game) {
			for _, cause := range o.Bonuses() {
				if words.Bonus(cause) == "" {
					t.Errorf("%s: bonus %d has no name", matchtest.Name(o), cause)
				}
			}
		}
	}
}
