package words_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

var onlooker = words.Cast{Names: []string{"Ada", "Grace", "Noor", "Otto"}, You: rules.NoSeat}

// play reads a match between Ada and Grace from its game, options and round.
func play(t *testing.T, game, options, round string) *rules.Match {
	t.Helper()
	if options != "" {
		options = "rules " + options
	}
	r, err := record.Read(strings.NewReader("dominoes 1\ngame " + game + "\n" + options +
		"\nseat human Ada\nseat human Grace\nround\n" + strings.ReplaceAll(round, "; ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return r.Match
}

func TestEventsAreToldAMoveToASentence(t *testing.T) {
	for _, test := range []struct {
		name, game, options, round string
		viewer                     rules.Seat
		want                       string
	}{
		{
			"a score with its sum, and a draw seen by its owner", "five-up", "hand=3",
			"hand 6-2 5-5 3-1; hand 4-2 6-6 0-0; boneyard 1-0 5-4; moves 6-2 4-2 draw draw", 0,
			"You start, chosen by lot. You led 6-2. Grace played 4-2 on the 2 and scored 2 points (4 + 6 = 10). You drew 1-0, 5-4.",
		},
		{
			"a draw seen by another", "draw", "hand=2",
			"hand 6-6 1-1; hand 2-2 3-3; boneyard 1-0; moves 6-6 draw pass", rules.NoSeat,
			"Ada starts, holding the highest double. Ada led 6-6. Grace drew a tile and passed.",
		},
		{
			"a marker and a covered double", "mexican-train", "hand=4",
			"hand 9-9 9-1 1-1 2-1; hand 2-2 3-3 4-4 5-5; boneyard 0-0 6-6; moves 9-9 draw pass 9-1@1 draw pass 1-1@1 2-1@1", rules.NoSeat,
			"Ada starts, holding the highest double. Ada led 9-9. Grace drew a tile, passed and took a marker. " +
				"Ada played 9-1 on their own train. Grace drew a tile and passed. Ada played 1-1 on their own train. " +
				"The 1-1 must be covered. Ada played 2-1 on their own train, covering the double.",
		},
		{
			"tiles turned down again are not named", "concentration", "",
			"grid 6-6 0-0 5-5 3-1; moves c1 d1 a1 b1", rules.NoSeat,
			"Ada starts, chosen by lot. Ada found no pair. Grace took 6-6 and 0-0.",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			cast := words.Cast{Names: onlooker.Names, You: test.viewer}
			history := play(t, test.game, test.options, test.round).View(test.viewer).History()
			if got := strings.Join(cast.Events(history), " "); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestTheEndOfARoundShowsItsArithmetic(t *testing.T) {
	for _, test := range []struct{ game, options, round, want string }{
		{
			"block", "hand=1", "hand 6-6; hand 5-4; moves 6-6",
			"Ada went out. Ada scores the opponents' pips: 9.",
		},
		{
			"block", "hand=2 rounds=1", "hand 6-6 3-2; hand 1-0 4-0; moves 6-6 pass pass",
			"Blocked: everyone passed in a row. The fewest pips are tied. Nobody scores. Ada and Grace share the win, with 0 each.",
		},
		{
			"five-up", "hand=1", "hand 2-1; hand 5-3; moves 2-1",
			"Ada went out. The opponents' pips come to 8. Ada scores a fifth of that, rounded: 2.",
		},
		{
			"five-up", "hand=1", "hand 5-5; hand 4-3; moves 5-5",
			"Ada went out. The opponents' pips come to 7. Ada scores a fifth of that, rounded: 1, on top of 2 from play.",
		},
		{
			"five-up", "hand=2 target=2", "hand 5-5 1-0; hand 5-3 2-2; moves 5-5",
			"Ada reached 2, which wins at once. The tiles left in hand do not count. Ada wins the match with 2 points!",
		},
		{
			"chicken-foot", "hand=1", "hand 9-9; hand 0-0; moves 9-9",
			"Ada went out. Pips left in a hand count against its owner, and 0-0 costs 50.",
		},
	} {
		match := play(t, test.game, test.options, test.round)
		account := onlooker.Result(match.Options(), match.Results()[0])
		got := strings.TrimSpace(account.Why + " " + account.Points + " " + onlooker.Standing(match.Table()))
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestTheDoubleBlankIsCostedApart(t *testing.T) {
	for options, want := range map[string]string{"hand=1": "0 + 50", "hand=1 double-blank=0": "0 pips"} {
		result := play(t, "chicken-foot", options, "hand 9-9; hand 0-0; moves 9-9").Results()[0]
		if got := words.Cost(result, 1); got != want {
			t.Errorf("with %s, the hand costs %q, want %q", options, got, want)
		}
	}
}

func TestANumberHasItsArticle(t *testing.T) {
	for n, want := range map[int]string{1: "a 1", 8: "an 8", 11: "an 11", 12: "a 12"} {
		if got := words.Number(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRefusalsNameTrainsAndKeepCellsSmall(t *testing.T) {
	for err, want := range map[rules.Refusal]string{
		rules.NoMarker{Train: rules.TrainOf(1)}:                                 "Grace's train has no marker, so only its owner may play on it.",
		rules.OldestFirst{Double: rules.NewTile(2, 2), Train: rules.TrainOf(1)}: "Open doubles are covered oldest first: the 2-2 on Grace's train comes before that one.",
		rules.MustDraw{}: "You must draw: passing is only for a player who cannot.",
		rules.NotLevel{Cells: [2]rules.Cell{rules.NewCell(2, 3), rules.NewCell(3, 3)}, Heights: [2]int{1, 2}}: "c4 is 1 high and d4 is 2: a tile must lie level.",
	} {
		if got := onlooker.Refusal(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEverySettingHasItsOwnWords(t *testing.T) {
	for _, game := range rules.Games() {
		for _, option := range game.Options() {
			if topic := words.Option(option.Name()); topic == string(option.Name()) {
				t.Errorf("%s: %s has no topic", game, topic)
			}
			values := option.Choices()
			if values == nil {
				values = []string{"7", "9"}
			}
			var said []string
			for _, value := range values {
				setting := rules.Setting{Name: option.Name(), Value: value}
				effect := words.Setting(game, setting)
				if effect == setting.String() || strings.Contains(effect, "%") || slices.Contains(said, effect) {
					t.Errorf("%s: %s is worded %q", game, setting, effect)
				}
				said = append(said, effect)
			}
		}
	}
}

func TestEveryMoveOfRandomRoundsIsToldInWholeSentences(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, game := range rules.Games() {
		for i, options := range matchtest.Tables(game) {
			if options.Players() > len(onlooker.Names) {
				continue
			}
			match := rules.NewMatch(options)
			events, err := match.Start(match.NextDeal(uint64(i)))
			for ; err == nil; events, err = match.Play(match.Legal()[random.IntN(len(match.Legal()))]) {
				sentences := onlooker.Events(events)
				if _, firstTile := events[len(events)-1].(rules.TurnedUp); len(sentences) == 0 && !firstTile {
					t.Fatalf("%s: nothing is said of %#v", game, events)
				}
				for _, sentence := range sentences {
					if !strings.ContainsAny(sentence[len(sentence)-1:], ".!") || strings.Contains(sentence, " .") || strings.Contains(sentence, "seat ") {
						t.Fatalf("%s: %q", game, sentence)
					}
				}
				if match.Status() != rules.Playing {
					break
				}
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}
