package arena_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"testing"

	"dominoes/internal/arena"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func run(t *testing.T, c arena.Contest) arena.Result {
	t.Helper()
	result, err := c.Run(t.Context(), func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestLuckCancelsBetweenEqualBots(t *testing.T) {
	for o, rotations := range map[*rules.Options]int{
		matchtest.Options(t, rules.MexicanTrain, 3):       3,
		matchtest.Options(t, rules.Block, 4, "teams=yes"): 2,
	} {
		levels := []player.Level{player.Greedy, player.Greedy, player.Greedy, player.Greedy}[:o.Players()]
		result := run(t, arena.Contest{Options: o, Players: levels, Deals: 20, Seed: 1})
		for _, p := range result.Players {
			if result.Rounds != 20*rotations || math.Abs(p.Margin.Value()) > 1e-9 || math.Abs(p.First.Value()-1/float64(rotations)) > 1e-9 {
				t.Errorf("%s: %+v", matchtest.Name(o), result)
			}
		}
	}
}

func TestTheBetterBotHasThePositiveMarginWhicheverTotalWins(t *testing.T) {
	for _, game := range []*rules.Game{rules.FiveUp, rules.MexicanTrain} {
		c := arena.Contest{Options: matchtest.Options(t, game, 2), Players: []player.Level{player.Random, player.Greedy}, Deals: 400, Seed: 1}
		if p := run(t, c).Players[1]; p.Margin.Value() < p.Margin.CI95() || p.First.Value() < 0.5 {
			t.Errorf("%s: greedy has %+v", game, p)
		}
	}
}

func TestTheResultIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	c := arena.Contest{Options: matchtest.Options(t, rules.Draw, 2), Players: []player.Level{player.Medium, player.Easy}, Deals: 40, Seed: 1}
	alone := run(t, c)
	if runtime.GOMAXPROCS(4); !reflect.DeepEqual(run(t, c), alone) {
		t.Error("four cores give another result than one")
	}
}

func TestAContestCutShortIsAShorterContest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := arena.Contest{Options: matchtest.Options(t, rules.Draw, 2), Players: []player.Level{player.Easy, player.Greedy}, Deals: math.MaxInt, Seed: 1}
	partial, err := c.Run(ctx, func(deals int) {
		if deals == 10 {
			cancel()
		}
	})
	if c.Deals = partial.Deals; !errors.Is(err, context.Canceled) || c.Deals < 10 || !reflect.DeepEqual(run(t, c), partial) {
		t.Errorf("it ends with %+v, %v", partial, err)
	}
}

func TestWholeMatchesArePlayedToTheirEnds(t *testing.T) {
	c := arena.Contest{Options: matchtest.Options(t, rules.Draw, 2), Players: []player.Level{player.Greedy, player.Greedy}, Deals: 60, Seed: 1}
	c.Length = arena.WholeMatch
	if level := run(t, c); level.Matches != 120 || level.Rounds < 5*level.Matches || level.Players[0].First.Value() != 0.5 || level.Players[0].Margin.Value() != 0 {
		t.Errorf("equal bots have %+v", level)
	}
	c.Options, c.Players[1] = matchtest.Options(t, rules.FiveUp, 2), player.Random
	matches := run(t, c).Players[0].First
	c.Length = arena.FirstRound
	if rounds := run(t, c).Players[0].First; matches.Value() < rounds.Value()+0.1 {
		t.Errorf("greedy wins %.2f of its matches, and %.2f of its rounds", matches.Value(), rounds.Value())
	}
}
