package plain_test

import (
	"errors"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/plain"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// converse plays a match with some input, and returns all that was said.
func converse(t *testing.T, s *host.Host, input string) string {
	t.Helper()
	var out strings.Builder
	if err := plain.NewConsole(strings.NewReader(input), &out).Play(t.Context(), hotseat.Open(s)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantInOrder(t *testing.T, said string, words ...string) {
	t.Helper()
	rest := said
	for _, w := range words {
		var found bool
		if _, rest, found = strings.Cut(rest, w); !found {
			t.Fatalf("%q is missing, or out of order:\n%s", w, said)
		}
	}
}

const hotSeat = "game block; rules hand=2 rounds=1; seat human Ada; seat human Grace; round; hand 6-6 5-1; hand 6-5 4-4"

func TestEveryGameCanBePlayedToAWinnerByNumber(t *testing.T) {
	for _, game := range rules.Games() {
		options, err := rules.NewOptions(game, 3, rules.Setting{Name: rules.OptionRounds, Value: "2"})
		if err != nil {
			t.Fatal(err)
		}
		seats := []player.Seat{{Name: "Ada"}, {Name: "Grace"}, {Name: "Noor", Level: player.Greedy}}
		s := host.Begin(host.Plan{Options: options, Seats: seats, Seed: 3}, nil)
		said := converse(t, s, strings.Repeat("1\n", 3000))
		if end := hotseat.Open(s); end.Phase != hotseat.MatchOver || !strings.HasSuffix(said, end.Cast.Standing(&end.View.Table)+"\n") {
			t.Errorf("%s ends with %q", game, said[len(said)-200:])
		}
	}
}

func TestAScriptOfMovesNeedNotKnowWhereThePausesFall(t *testing.T) {
	for _, input := range []string{"6-6\n5|6\n1-5", "\n6-6\n\n6-5@6-6\n\n1\n", "\ufeff1\r\n1\r\n1\r\n"} {
		wantInOrder(t, converse(t, host.Adopt(recordtest.Fixture(t, hotSeat), nil), input),
			"Pass the keyboard to Ada", "Your hand: 6-6 5-1", "Ada led 6-6.", "Pass the keyboard to Grace",
			"Ada scores the opponents' pips: 8.", "left with 4-4 (8 pips)", "Ada wins the match")
	}
}

func TestEndOfInputAtAHandOverShowsNoHand(t *testing.T) {
	st := store.At(t.TempDir(), t.TempDir())
	said := converse(t, host.Adopt(recordtest.Fixture(t, hotSeat), st), "6-6\n")
	if strings.Contains(said, "4-4") || !strings.HasSuffix(said, "dominoes resume\n") {
		t.Error(said)
	}
}

func TestMistakesAndCommandsAreAnswered(t *testing.T) {
	s := host.Adopt(recordtest.Fixture(t, "game block; rules hand=3; seat human Ada; seat greedy Noor; round; "+
		"hand 6-2 6-1 3-3; hand 6-6 2-1 4-4; moves 6-6"), nil)
	said := converse(t, s, "9\n3-3\n\x1b[2J\nhelp\nrules\nscores\nout\nhand\nsort\nskip\ntip\n6-2\nundo\nredo\nquit\n6-1\n")
	wantInOrder(t, said, "a number from 1 to 2", "3-3 has no 6", "is not a move", "take your last move back", "BLOCK",
		"Total: Ada 0, Noor 0.", "tiles unseen", "Your hand: 6-2", "heaviest first", "no run of forced moves", "Tip: ",
		"You played 6-2", "Move taken back.", "You played 6-2")
	if strings.Contains(said, "\x1b") || strings.Contains(said, "You played 6-1") {
		t.Error(said)
	}
}

func TestAResumedConcentrationDoesNotDoTheRemembering(t *testing.T) {
	rec := recordtest.Fixture(t, "game concentration; seat human Ada; seat human Grace; round; grid 6-6 5-5 4-4; moves a1 b1 c1")
	said := converse(t, host.Adopt(rec, nil), "")
	if wantInOrder(t, said, "Grace turned up 4-4 on c1"); strings.Contains(said, "6-6") {
		t.Error(said)
	}
}

func TestTheMenuStartsAGameByNameAndContinuesIt(t *testing.T) {
	st := store.At(t.TempDir(), t.TempDir())
	var out strings.Builder
	for _, input := range []string{"continue\nfive up\n", "c\n"} {
		if err := plain.NewConsole(strings.NewReader(input), &out).Menu(t.Context(), st, store.Settings{Names: []string{"Ada"}}); err != nil {
			t.Fatal(err)
		}
	}
	wantInOrder(t, out.String(), "no saved match", "Five-Up, first to 61. Players: Ada", "Choose a game", "Five-Up, first to 61")
}

func TestAReplayOfAnUnfinishedMatchShowsNoHand(t *testing.T) {
	var out strings.Builder
	if err := plain.NewConsole(nil, &out).Replay(recordtest.Fixture(t, hotSeat+"; moves 6-6 6-5")); err != nil {
		t.Fatal(err)
	}
	if wantInOrder(t, out.String(), "Grace played 6-5 on the 6-6.", "unfinished"); strings.Contains(out.String(), "5-1") {
		t.Error(out.String())
	}
}

type brokenPipe struct{}

var errBroken = errors.New("broken pipe")

func (brokenPipe) Write([]byte) (int, error) { return 0, errBroken }

func TestAFailedWriteEndsTheGameWithItsError(t *testing.T) {
	err := plain.NewConsole(strings.NewReader("1\n"), brokenPipe{}).Play(t.Context(), hotseat.Open(host.Adopt(recordtest.Fixture(t, hotSeat), nil)))
	if !errors.Is(err, errBroken) {
		t.Errorf("got %v", err)
	}
}

func TestTheReplayOfALiveRoundDoesNotDoTheRemembering(t *testing.T) {
	var out strings.Builder
	rec := recordtest.Fixture(t, "game concentration; "+recordtest.TwoPeople+"round; grid 6-6 5-5; moves a1 b1")
	if err := plain.NewConsole(nil, &out).Replay(rec); err != nil || strings.Contains(out.String(), "5-5") {
		t.Errorf("%v: %s", err, &out)
	}
	wantInOrder(t, out.String(), "Ada found no pair", "unfinished")
}

func TestEachMoveOfABotIsToldByItself(t *testing.T) {
	rec := recordtest.Fixture(t, "game concentration; rules rounds=1; seat greedy Noor; seat greedy Otto; round")
	said := converse(t, host.Adopt(rec, nil), "")
	if told := strings.Count(said, " turned up "); told != rec.Match.MoveCount() {
		t.Errorf("%d of %d moves are told", told, rec.Match.MoveCount())
	}
}

func TestSeveralOpenDoublesAreDescribedInTheirOrder(t *testing.T) {
	const deal = "game mexican-train; rules hand=5 start=together; seat human Ada; seat human Grace; round; " +
		"hand 9-9 9-2 2-2 3-1 1-0; hand 9-3 3-3 7-7 7-6 8-7; moves 9-9 9-3@2 3-3@2 done"
	wantInOrder(t, converse(t, host.Adopt(recordtest.Fixture(t, deal), nil), "9-2\n2-2\ndone\n\n"),
		"Grace's train needs a 3; its double is open, but can wait.",
		"needs a 2; its double must be covered after 1 older one.", "needs a 3; its double is the oldest, and must be covered first.")
}
