package bot_test

import (
	"hash/fnv"
	"maps"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

const twoSeats = "\nseat human Ada\nseat human Bo\n"

// movesMade returns the moves that a level makes in a record's position, over
// many seeds.
func movesMade(t *testing.T, level player.Level, record string) string {
	t.Helper()
	m, made := matchtest.Read(t, record), map[string]bool{}
	for seed := range uint64(40) {
		made[choose(t, level, m.View(m.Turn()), seed).String()] = true
	}
	return strings.Join(slices.Sorted(maps.Keys(made)), " ")
}

func TestRandomMakesAnyLegalMove(t *testing.T) {
	t.Parallel()
	got := movesMade(t, player.Random, "game block\nrules hand=3"+twoSeats+"round\nhand 6-6 1-1 2-2\nhand 6-0 6-5 4-3\nmoves 6-6")
	if want := "6-0@6-6 6-5@6-6"; got != want {
		t.Errorf("it plays %s, want %s", got, want)
	}
}

func TestGreedy(t *testing.T) {
	t.Parallel()
	const grid = "game concentration" + twoSeats + "round\ngrid 6-6 1-0 0-0 6-5\nmoves "
	for name, c := range map[string]struct{ record, want string }{
		"sheds the most pips, with ties at random": {
			"game block\nrules hand=4" + twoSeats + "round\nhand 6-6 6-3 5-4 6-0\nhand 6-5 1-1 2-1 2-2\nmoves 6-6 6-5",
			"5-4@6-5 6-3@6-6",
		},
		"weighs the double blank at what it costs": {
			"game mexican-train\nrules hand=3" + twoSeats + "round\nhand 9-9 0-0 9-8\nhand 9-0 1-1 2-1\nmoves 9-9 9-0@m",
			"0-0@m",
		},
		"scores first in Five-Up": {
			"game five-up\nrules hand=2" + twoSeats + "round\nhand 6-2 1-1\nhand 4-2 6-5\nmoves 6-2",
			"4-2@6-2",
		},
		"says done last": {
			"game mexican-train\nrules hand=3 start=chain" + twoSeats + "round\nhand 9-9 5-5 4-4\nhand 9-1 1-0 3-2\nmoves 9-9 9-1@2",
			"1-0@2",
		},
		"takes a known pair":              {grid + "a1 b1 e1 c1", "a1 c1"},
		"turns up a known partner second": {grid + "a1 b1 c1", "a1"},
	} {
		if got := movesMade(t, player.Greedy, c.record); got != c.want {
			t.Errorf("greedy %s: it plays %s, want %s", name, got, c.want)
		}
	}
}

func TestGreedyKeepsItsBlanksInSkyscraper(t *testing.T) {
	t.Parallel()
	got := movesMade(t, player.Greedy, "game skyscraper\nrules hand=4"+twoSeats+"round\nhand 6-0 0-0 2-1 5-0\nhand 6-6 5-5 4-4 3-3")
	for move := range strings.FieldsSeq(got) {
		if strings.Contains(move, "0") {
			t.Errorf("it plays %s", move)
		}
	}
}

// The figures of strength mean nothing if a baseline changes, so these sums of
// their moves must not be edited.
func TestTheBaselinesNeverChange(t *testing.T) {
	t.Parallel()
	for level, want := range map[player.Level]uint32{player.Random: 0xce1e9d9d, player.Greedy: 0xf2e73b22, player.Sampler: 0xe1a492fd} {
		sum := fnv.New32()
		for _, game := range []*rules.Game{
			rules.Skyscraper, rules.Draw, rules.Block, rules.Concentration, rules.FiveUp, rules.ChickenFoot, rules.MexicanTrain,
		} {
			m := matchtest.Deal(t, matchtest.Options(t, game, 3), 1)
			for i := 0; i < 20 && m.Status() == rules.Playing; i++ {
				move := choose(t, level, m.View(m.Turn()), 1)
				_, _ = sum.Write([]byte(move.String()))
				matchtest.Play(t, m, move)
			}
		}
		if got := sum.Sum32(); got != want {
			t.Errorf("the moves of %s sum to %#x, want %#x", level, got, want)
		}
	}
}
