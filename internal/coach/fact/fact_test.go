package fact_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/fact"
	"dominoes/internal/coach/idea"
	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Package audit holds the facts of random positions to the engine. These are examples.

var cast = words.Cast{Names: []string{"Ada", "Noor", "Grace", "Kai"}}

// position returns the view of the player to move in a round, with a seat for each hand.
func position(t *testing.T, game, settings, round string) *rules.View {
	t.Helper()
	lines := "game " + game + "; "
	if settings != "" {
		lines += "rules " + settings + "; "
	}
	for _, name := range cast.Names[:max(strings.Count(round, "hand "), 2)] {
		lines += "seat human " + name + "; "
	}
	m := recordtest.Fixture(t, lines+"round; "+round).Match
	return m.View(m.Turn())
}

func legal(t *testing.T, v *rules.View, name string) rules.Move {
	t.Helper()
	i := slices.IndexFunc(v.Legal(), func(m rules.Move) bool { return m.String() == name })
	if i < 0 {
		t.Fatalf("%s is not among %v", name, v.Legal())
	}
	return v.Legal()[i]
}

func TestEachIdeaHasAnExample(t *testing.T) {
	shown := map[idea.Idea]bool{}
	for _, c := range examples {
		t.Run(string(c.idea), func(t *testing.T) {
			v := position(t, c.game, c.settings, c.round)
			facts := fact.Between(v, legal(t, v, c.better), legal(t, v, c.worse))
			if !slices.ContainsFunc(facts, func(f fact.Fact) bool {
				return f.Idea == c.idea && f.InFull().In(cast) == c.merit && f.Lapse.In(cast) == c.lapse
			}) {
				t.Errorf("%q and %q are not among %+v", c.merit, c.lapse, facts)
			}
		})
		shown[c.idea] = true
	}
	for _, i := range idea.All() {
		if !shown[i] {
			t.Errorf("%s has no example", i)
		}
	}
}

func TestTheSameScoreIsNoReason(t *testing.T) {
	v := position(t, "five-up", "hand=3 spinners=none points=five", "hand 2-1 6-6 3-3; hand 4-2 3-1 6-5; lead 1; moves 2-1")
	a, b := legal(t, v, "4-2@2-1"), legal(t, v, "3-1@2-1")
	if v.Gain(a) != 5 || v.Gain(b) != 5 {
		t.Fatalf("they score %d and %d", v.Gain(a), v.Gain(b))
	}
	for _, f := range slices.Concat(fact.Between(v, a, b), fact.Between(v, b, a)) {
		if strings.HasPrefix(string(f.Merit), "scores") {
			t.Errorf("one of two moves that score 5 has the merit %q", f.Merit)
		}
	}
}

func TestGoingOutNamesEachBonus(t *testing.T) {
	v := position(t, "block", "hand=4 capicua=25 all-pass=10", "hand 4-0 4-4 5-0 5-4; hand 2-1 3-3 5-5 6-2; moves 5-5 5-0 pass 4-0 pass 4-4 pass")
	if got := fact.Alone(v, v.Legal()[0]); got != "goes out, and earns 10 for making everyone pass and 25 for a capicúa" {
		t.Errorf("it %s", got)
	}
}

var examples = []struct {
	idea                  idea.Idea
	game, settings, round string
	better, merit         string
	worse, lapse          string
}{
	{
		"shedding-weight", "block", "hand=4",
		"hand 2-1 3-3 5-5 6-1; hand 2-0 3-0 5-1 5-4; moves 5-5",
		"5-4@5-5", "sheds 9 pips instead of 6",
		"5-1@5-5", "keeps the heavier 5-4",
	},
	{
		"doubles-first", "block", "hand=4",
		"hand 3-3 5-2 6-0 6-6; hand 1-0 3-1 4-4 6-3; moves 6-6 6-3@6-6",
		"3-3@6-3", "gets rid of a double, which fits only one number",
		"6-0@6-6", "keeps the 3-3, which fits only one number",
	},
	{
		"keeping-variety", "block", "hand=4",
		"hand 4-4 5-2 6-1 6-2; hand 1-0 4-1 6-3 6-6; moves 6-6",
		"6-2@6-6", "keeps a 1 in your hand",
		"6-1@6-6", "leaves you without a 1",
	},
	{
		"strong-suit", "block", "hand=4",
		"hand 3-0 5-2 6-0 6-4; hand 4-0 5-3 6-2 6-5; moves 6-5",
		"5-2@6-5", "keeps an end on 6s, where you hold 2 of the 6 left",
		"6-0@6-5", "leaves no end on 6s",
	},
	{
		"playing-to-a-pass", "block", "hand=4",
		"hand 4-0 5-0 6-0 6-1; hand 2-1 4-2 4-3 6-4; moves 6-4 4-0@6-4 pass",
		"6-0@4-0", "makes Noor pass",
		"5-0@4-0", "gives Noor a chance to play",
	},
	{
		"squaring-the-ends", "block", "hand=4",
		"hand 5-2 6-1 6-2 6-4; hand 2-1 4-1 4-3 5-1; moves 6-4 4-1@6-4",
		"6-1@4-1", "leaves 6s at both ends",
		"6-2@6-4", "misses a chance to square the ends",
	},
	{
		"holding-the-door", "block", "hand=9",
		"hand 4-1 5-0 5-2 6-0 6-2 6-3 6-4 6-5 6-6; hand 0-0 1-1 3-0 3-3 4-0 4-2 4-3 5-5 6-1; moves 6-6 6-1@6-6",
		"4-1@6-1", "keeps an end on 6s, which only you hold",
		"6-0@6-6", "leaves no end on 6s",
	},
	{
		"dead-double", "block", "hand=9",
		"hand 4-0 5-0 5-4 5-5 6-0 6-2 6-3 6-5 6-6; hand 3-0 3-1 3-2 3-3 4-1 4-3 5-1 5-3 6-4; moves 6-6 6-4@6-6 6-3@6-6 3-1@6-3 5-4@6-4 5-3@5-4 pass 3-0@5-3 4-0@3-0 4-3@4-0 pass",
		"4-1@3-1", "keeps your 3-3 alive",
		"3-2@4-3", "kills your own 3-3",
	},
	{
		"counting-before-a-block", "block", "hand=3 capicua=25",
		"hand 2-1 5-4 6-4; hand 4-3 6-2 6-3; moves 6-4 4-3@6-4 pass",
		"6-3@4-3", "keeps the round open",
		"6-3@6-4", "blocks the round",
	},
	{
		"keeping-the-lead", "block", "hand=4",
		"hand 1-0 2-0 2-1 4-1; hand 3-1 5-2 6-0 6-3; moves 6-3 pass",
		"3-1@6-3", "keeps an end on 6s, which you led",
		"6-0@6-3", "leaves no end on 6s, which you led",
	},
	{
		"killing-the-lead", "block", "hand=4",
		"hand 3-0 4-0 5-1 6-4; hand 1-0 4-2 5-3 6-2; moves 6-4",
		"4-2@6-4", "shuts off 4s, which Ada led",
		"6-2@6-4", "keeps an end on 4s, which Ada led",
	},
	{
		"playing-for-a-bonus", "block", "hand=3 capicua=25",
		"hand 1-1 2-0 2-2; hand 3-0 4-2 4-4; moves 4-4 pass 4-2@4-4",
		"2-2@4-2", "stops Noor from going out with a bonus",
		"2-0@4-2", "lets Noor go out with a bonus by the 4-0",
	},
	{
		"covering-a-pass", "block", "hand=4 teams=yes",
		"hand 1-0 1-1 4-4 6-4; hand 3-1 3-3 6-5 6-6; hand 4-1 5-0 5-4 5-5; hand 4-2 5-1 6-1 6-3; moves 6-6 pass 6-1@6-6",
		"6-4@6-6", "covers a 6, which your partner lacks",
		"1-0@6-1", "keeps an end on 6s, which your partner lacks",
	},
	{
		"playing-for-partner", "block", "hand=4 teams=yes",
		"hand 3-0 5-0 5-1 5-5; hand 0-0 1-0 6-3 6-4; hand 2-1 3-2 5-2 5-3; hand 4-0 4-1 6-0 6-2; moves 5-5 pass",
		"5-3@5-5", "leaves your partner 9 possible tiles to play instead of 8",
		"5-2@5-5", "leaves your partner only 8 possible tiles to play",
	},
	{
		"taking-points", "five-up", "hand=4",
		"hand 0-0 3-2 4-3 5-5; hand 2-0 2-1 3-1 3-3; lead 1; moves 4-3",
		"3-3@4-3", "scores 2 with a count of 10",
		"3-1@4-3", "scores only 1",
	},
	{
		"guarding-the-count", "five-up", "hand=4",
		"hand 4-4 5-2 6-1 6-2; hand 1-0 4-1 6-3 6-6; lead 1; moves 6-1",
		"6-3@6-1", "holds Ada to 1 point at most",
		"1-0@6-1", "lets Ada score up to 2",
	},
	{
		"set-up", "five-up", "hand=4",
		"hand 0-0 3-2 4-3 5-5; hand 2-0 2-1 3-1 3-3; lead 1; moves 4-3",
		"3-3@4-3", "sets your 3-1 up to score 1",
		"3-1@4-3", "sets up no score for you",
	},
	{
		"repeater", "five-up", "hand=4",
		"hand 0-0 5-2 5-4 6-2; hand 1-0 3-0 3-1 5-0; lead 2; moves 5-0",
		"0-0@5-0", "scores 1 straight after a count of 5",
		"5-2@5-0", "scores nothing",
	},
	{
		"owning-a-spinner", "five-up", "hand=4",
		"hand 2-2 3-1 4-4 6-1; hand 4-3 5-2 5-4 5-5; boneyard 5-3 6-5; lead 1; moves 6-1 draw draw 6-5@6-1 3-1@6-1",
		"5-5@6-5", "leaves a spinner open on 5s, where you hold 3 of the 5 left",
		"4-3@3-1", "leaves you no spinner of your own on 5s",
	},
	{
		"dumping-the-blank", "mexican-train", "hand=4 set=6",
		"hand 0-0 2-1 2-2 4-0; hand 2-0 4-3 6-0 6-4; moves 2-2 2-0@m",
		"0-0@m", "gets rid of the double blank, which costs 50",
		"2-1@1", "keeps the 0-0, which costs 50",
	},
	{
		"feeding-a-foot", "chicken-foot", "hand=4 set=6 arms=2",
		"hand 2-2 3-2 4-0 5-2; hand 1-1 4-3 5-3 5-5; moves 5-5 5-2@5-5 5-3@5-5",
		"2-2@5-2", "opens a foot, for which you hold 1 toe",
		"3-2@5-3", "holds back the 2-2, for which you hold 1 toe",
	},
	{
		"keeping-the-run", "mexican-train", "hand=4 set=6",
		"hand 2-2 3-2 6-2 6-6; hand 0-0 3-1 4-4 6-4; moves 6-6",
		"6-4@2", "leaves you 1 tile that can follow on your train instead of none",
		"6-4@m", "leaves you no tile that can follow on your train",
	},
	{
		"lifting-the-marker", "mexican-train", "hand=4 set=6",
		"hand 4-4 5-0 6-2 6-4; hand 1-0 2-1 2-2 6-3; boneyard 6-1 5-4; moves 4-4 draw pass 6-4@1 draw",
		"5-4@2", "closes your train to the others",
		"5-4@m", "leaves your marker on",
	},
	{
		"double-and-cover", "mexican-train", "hand=4 set=6",
		"hand 4-1 5-1 5-3 6-2; hand 3-0 3-3 4-4 5-5; moves 5-5 5-3@m",
		"3-3@m", "earns another move, in which your 3-0 can go too",
		"3-0@m", "misses a chance to lay two tiles in one turn",
	},
	{
		"stall", "mexican-train", "hand=4 set=6",
		"hand 3-2 4-2 5-4 6-5; hand 2-2 3-3 4-4 6-4; moves 4-4 4-2@m",
		"2-2@m", "leaves a double that the others must cover, unless you draw a tile for it",
		"6-4@2", "leaves no double to hold the others up",
	},
	{
		"bailing-out", "mexican-train", "hand=4 set=6",
		"hand 2-1 3-3 5-5 6-1; hand 2-0 3-0 5-1 5-4; moves 5-5",
		"5-4@2", "gives up some of your run to shed 9 points, as Ada is down to 3 tiles",
		"5-1@m", "keeps the heavier 5-4, though Ada is down to 3 tiles",
	},
	{
		"saving-blanks", "skyscraper", "hand=6",
		"hand 0-0 2-0 2-2 3-2 4-3 6-0; hand 3-1 3-2 3-3 4-1 5-0 6-4; boneyard 6-6 5-1 4-2 2-0 1-1 5-3 1-0 4-4; lead 2; moves 1-4@c1d1 2-3@c3d3 3-1@c2d2 2-2@a3b3 6-6@a2b2 4-3@a1b1 5-0@c4d4 6-0@a4b4",
		"4-6@a1a2", "keeps the 1-0 for when nothing else fits",
		"1-0@c1d1", "spends a blank, which is wild",
	},
	{
		"keeping-room", "skyscraper", "hand=6",
		"hand 2-2 4-2 4-4 5-1 5-2 6-6; hand 1-1 2-0 2-2 3-2 5-3 6-4; boneyard 4-1 6-5 1-1 3-1 5-2 1-0 5-5 5-1; lead 2; moves 0-2@c2d2 2-4@c4d4 1-1@a2b2 5-2@a3b3 2-3@a4b4 2-2@c3d3 2-5@c1d1 5-1@a1b1",
		"2-2@c3c4", "leaves a place for 2 tiles of yours instead of 1",
		"1-1@a2b2", "leaves a place for only 1 tile of yours",
	},
	{
		"squeeze", "skyscraper", "hand=6",
		"hand 0-0 2-0 2-2 3-2 4-3 6-0; hand 3-1 3-2 3-3 4-1 5-0 6-4; boneyard 6-6 5-1 4-2 2-0 1-1 5-3 1-0 4-4; lead 2; moves 1-4@c1d1 2-3@c3d3 3-1@c2d2 2-2@a3b3 6-6@a2b2 4-3@a1b1 5-0@c4d4 6-0@a4b4",
		"4-6@a1a2", "leaves a place for only 39 unseen tiles instead of 40",
		"1-0@c1d1", "leaves a place for 40 unseen tiles",
	},
	{
		"burying-a-blank", "skyscraper", "hand=6",
		"hand 0-0 2-0 2-2 3-2 4-3 6-0; hand 3-1 3-2 3-3 4-1 5-0 6-4; boneyard 6-6 5-1 4-2 2-0 1-1 5-3 1-0 4-4; lead 2; moves 1-4@c1d1 2-3@c3d3 3-1@c2d2 2-2@a3b3 6-6@a2b2 4-3@a1b1 5-0@c4d4 6-0@a4b4",
		"1-0@b4c4", "puts a number over the blank on b4",
		"1-0@c1d1", "leaves a blank on b4 for anyone",
	},
	{
		"cutting-off", "skyscraper", "hand=6",
		"hand 0-0 2-0 2-2 3-2 4-3 6-0; hand 3-1 3-2 3-3 4-1 5-0 6-4; boneyard 6-6 5-1 4-2 2-0 1-1 5-3 1-0 4-4 6-6; lead 2; moves 1-4@c1d1 2-3@c3d3 3-1@c2d2 2-2@a3b3 6-6@a2b2 4-3@a1b1 5-0@c4d4 6-0@a4b4 2-4@b3b4",
		"0-0@a2a3", "takes a4 out of play",
		"0-0@a1b1", "leaves a4 in play",
	},
	{
		"private-place", "skyscraper", "hand=6",
		"hand 0-0 2-2 3-2 3-3 6-3 6-4; hand 2-1 4-0 5-1 6-4 6-6 6-6; boneyard 5-0 1-0 2-0 6-0 5-4 3-0 1-1 4-1; lead 2; moves 1-5@a3b3 6-4@a1b1 5-0@a4b4 1-0@c1d1 0-4@c3d3 6-3@c2d2 0-2@c4d4 6-0@a2b2",
		"4-6@b1b2", "leaves a1 and a2 for your 6-6, where others need a blank",
		"6-4@a1b1", "leaves you no place of your own",
	},
	{
		"known-pair", "concentration", "",
		"grid 6-1 0-0 3-2; moves a1 b1 c1",
		"a1", "is the 6-1, and makes 12 with the 3-2 on c1",
		"b1", "has been seen, and makes no pair that you know of",
	},
	{
		"safe-turn", "concentration", "",
		"grid 6-1 0-0 1-1; moves a1 b1 c1",
		"b1", "has been seen, so it shows Ada nothing",
		"d1", "is new, with 2 chances in 25 of giving you a pair and 4 of showing Ada one",
	},
	// Each of the other bonuses.
	{
		"playing-for-a-bonus", "block", "hand=4 capicua=25",
		"hand 4-0 4-4 5-0 5-4; hand 2-1 3-3 5-5 6-2; moves 5-5 5-0 pass 4-0 pass",
		"4-4@4-0", "sets your 5-4 up for a capicúa, worth 25",
		"5-4@5-5", "sets up no capicúa",
	},
	{
		"playing-for-a-bonus", "block", "hand=4 chuchazo=100",
		"hand 0-0 3-1 6-3 6-6; hand 1-0 4-2 5-0 6-1; moves 6-6 6-1 6-3 1-0",
		"3-1@6-3", "keeps the 0-0, worth 100 if you go out with it",
		"0-0@1-0", "spends the 0-0, worth 100 if you go out with it",
	},
	{
		"playing-for-a-bonus", "block", "hand=4 first-pass=25 lead=lot",
		"hand 0-0 1-0 6-5 6-4; hand 2-1 3-3 5-5 6-2; lead 1",
		"0-0", "earns 25 unless Noor holds one of 5 tiles",
		"6-5", "earns 50 unless Noor holds one of 11 tiles",
	},
	{
		"playing-for-a-bonus", "block", "hand=5 all-pass=25",
		"hand 6-6 6-2 6-1 5-1 6-0; hand 5-4 5-5 4-4 2-1 3-3; moves 6-6 pass 6-2 2-1",
		"6-1@2-1", "makes everyone pass, for a bonus of 25",
		"5-1@2-1", "misses a sure way to make everyone pass, for a bonus of 25",
	},
}
