package puzzle

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/player"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestEveryGamesPuzzleIsClearAndHoldsUnderAFreshSeed(t *testing.T) {
	for i, way := range ways() {
		if way.Setup.Preset != nil && way.Name() != "dominican" {
			continue // These are in make puzzles.
		}
		p := mustMake(t, termsOf(t, way), aims[i%len(aims)], 1)
		if !solves(t, player.Expert, p, 1) {
			t.Errorf("%s: a fresh seed does not find %s in\n%s", way, p.Answer(), p.position.Bytes())
		}
		wrong := slices.DeleteFunc(slices.Clone(p.rated.Moves), func(r bot.Rating) bool { return p.IsAnswer(r.Move) })
		if len(wrong) == 0 || slices.ContainsFunc(wrong, func(r bot.Rating) bool { return r.Loss <= 0 || r.Loss < 4*r.Noise }) {
			t.Errorf("%s: the wrong moves are rated %v", way, wrong)
		}
	}
}

// shutTheDoor is won for certain by 6-1 on the 6, which blocks the round.
const shutTheDoor = "game block; rules hand=6; " + recordtest.AgainstBot +
	"round; hand 2-1 3-1 4-0 5-1 2-0 6-1; hand 1-1 3-2 4-1 1-0 6-5 6-4; moves 1-1 2-1 3-2 3-1@3-2 4-1@3-1 4-0 1-0@4-0 5-1@1-0 6-5"

func move(tb testing.TB, spelled string) rules.Move {
	tb.Helper()
	m, err := rules.ParseMove(spelled)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func TestMovesThatComeToTheSameAreOneAnswer(t *testing.T) {
	v := recordtest.Fixture(t, "game block; rules hand=3; "+recordtest.AgainstBot+
		"round; hand 6-6 3-1 3-2; hand 6-3 5-4 2-0; moves 6-6 6-3").Match.View(0)
	twoThrees := recordtest.Fixture(t, "game block; rules hand=4; "+recordtest.AgainstBot+
		"round; hand 6-6 6-2 3-1 3-0; hand 6-3 3-2 5-4 2-0; moves 6-6 6-3 6-2 3-2@6-2").Match.View(0)
	for name, c := range map[string]struct {
		view    *rules.View
		rated   []bot.Rating
		answers int
		gap     float64
	}{
		"one tile on either 3": {twoThrees, []bot.Rating{
			{Move: move(t, "3-1@6-3")}, {Move: move(t, "3-1@3-2"), Loss: 0.1, Noise: 0.1},
			{Move: move(t, "3-0@6-3"), Loss: 5, Noise: 1}, {Move: move(t, "3-0@3-2"), Loss: 4, Noise: 1},
		}, 1, 4},
		"under four standard errors": {v, []bot.Rating{{Move: move(t, "3-1@6-3")}, {Move: move(t, "3-2@6-3"), Loss: 3.9, Noise: 1}}, 0, 0},
		"equal on every deal":        {v, []bot.Rating{{Move: move(t, "3-1@6-3")}, {Move: move(t, "3-2@6-3")}}, 2, 0},
	} {
		if answers, gap := separate(choice.Of(c.view), bot.Analysis{Moves: c.rated}, clearStdErrs); len(answers) != c.answers || gap != c.gap {
			t.Errorf("%s: the answers are %v, by %v", name, answers, gap)
		}
	}
}

func TestTheAnswerOwesNothingToHiddenTiles(t *testing.T) {
	var rated [][]bot.Rating
	for _, hidden := range []string{"6-4", "0-0"} {
		p, err := set(t.Context(), recordtest.Fixture(t, strings.Replace(shutTheDoor, "6-4", hidden, 1)), 0)
		if p == nil || p.Answer() != move(t, "6-1@6-5") {
			t.Fatalf("with %s hidden, the puzzle is %v, %v", hidden, p, err)
		}
		rated = append(rated, p.rated.Moves)
	}
	if !slices.Equal(rated[0], rated[1]) {
		t.Errorf("the moves are rated %v", rated)
	}
}

func TestPuzzlesFollowTheRating(t *testing.T) {
	o, err := rules.NewOptions(rules.Block, 2)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(20) {
		if easy, hard := mustMake(t, o, 700, seed), mustMake(t, o, 1400, seed); easy.Rating > 950 || hard.Rating < 1100 {
			t.Errorf("seed %d gives puzzles of %d and %d", seed, easy.Rating, hard.Rating)
		}
	}
}

func TestRulesWithNoChoiceHaveNoPuzzles(t *testing.T) {
	o, err := rules.NewOptions(rules.Block, 2, rules.Setting{Name: rules.OptionHand, Value: "1"})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Make(t.Context(), o, FirstRating, 1); !errors.Is(err, ErrNoneClear) {
		t.Errorf("the error is %v", err)
	}
}

func TestThePuzzleOfTheDayIsFromTheDateAlone(t *testing.T) {
	of := func(date time.Time) string {
		p, err := OfTheDay(t.Context(), date)
		if err != nil {
			t.Fatal(err)
		}
		return p.view.Hand(p.view.Seat()).String() + ": " + p.Answer().String()
	}
	const want = "2-2 6-0 6-1 6-2: 2-2@2-1" // on any platform
	if got := of(time.Date(2027, 1, 4, 0, 0, 1, 0, time.FixedZone("", 13*3600))); got != want {
		t.Errorf("early in the east it is %q", got)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if got := of(time.Date(2027, 1, 4, 23, 59, 0, 0, time.FixedZone("", -11*3600))); got != want {
		t.Errorf("late in the west, on one core, it is %q", got)
	}
	if of(time.Date(2027, 1, 11, 12, 0, 0, 0, time.UTC)) == want {
		t.Error("it is the same a week later")
	}
}
