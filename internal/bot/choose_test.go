package bot_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// choose gives the master a small part of its effort, as it is asked so often.
func choose(tb testing.TB, level player.Level, v *rules.View, seed uint64) rules.Move {
	tb.Helper()
	move, err := bot.ChooseHastily(tb.Context(), level, v, seed)
	if err != nil {
		tb.Fatalf("%s, %s: %v", matchtest.Name(v.Options()), level, err)
	}
	return move
}

// choiceIn returns a position of a random round that has several moves: the first
// after some number of moves, or else the last.
func choiceIn(tb testing.TB, o *rules.Options, seed uint64, after int) *rules.Match {
	tb.Helper()
	var last *rules.Match
	for m := range matchtest.Positions(tb, o, seed) {
		if moves := m.MoveCount(); len(m.Legal()) > 1 {
			if last = m.Rewind(1, moves); moves >= after {
				break
			}
		}
	}
	if last == nil {
		return choiceIn(tb, o, seed+1, after)
	}
	return last
}

func TestEveryLevelMovesLegallyAtEveryTable(t *testing.T) {
	t.Parallel()
	for _, game := range rules.Games() {
		for i, o := range matchtest.Sweep(matchtest.Tables(game)) {
			m := choiceIn(t, o, uint64(i), 1+i*7%40)
			for _, level := range player.Levels() {
				if move := choose(t, level, m.View(m.Turn()), 1); !slices.Contains(m.Legal(), move) {
					t.Errorf("%s: %s chose %s, which is illegal", matchtest.Name(o), level, move)
				}
			}
		}
	}
}

func TestEveryLevelFinishesEveryGame(t *testing.T) {
	t.Parallel()
	levels := player.Levels()
	for _, game := range rules.Games() {
		m := matchtest.Deal(t, matchtest.Options(t, game, 3), 1)
		for i := 0; m.Status() == rules.Playing; i++ {
			matchtest.Play(t, m, choose(t, levels[i%len(levels)], m.View(m.Turn()), 1))
		}
	}
}

func TestHiddenTilesNeverChangeAMove(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range rules.Games() {
		for _, o := range matchtest.Sweep(matchtest.CoveringTables(game, random, 2, 3, 4)) {
			m, other := swappedChoiceIn(t, o, random)
			if other == nil {
				if o.Players() > 2 || matchtest.Deal(t, o, 1).Table().Boneyard() > 0 || !o.Has(rules.TraitHands) {
					t.Errorf("%s: no position had tiles to swap", matchtest.Name(o))
				}
				continue // Two players who are dealt every tile can hide nothing.
			}
			for _, level := range player.Levels() {
				if a, b := choose(t, level, m.View(m.Turn()), 7), choose(t, level, other.View(m.Turn()), 7); a != b {
					t.Errorf("%s: %s plays %s, but %s once hidden tiles are swapped", matchtest.Name(o), level, a, b)
				}
			}
		}
	}
}

// swappedChoiceIn returns a position that has several moves, and one that looks the
// same to the player to move but hides other tiles. Both are nil if it finds none.
func swappedChoiceIn(t *testing.T, o *rules.Options, random *rand.Rand) (m, other *rules.Match) {
	t.Helper()
	for seed := range uint64(50) {
		after := random.IntN(12)
		for m := range matchtest.Positions(t, o, seed) {
			if m.MoveCount() >= after && len(m.Legal()) > 1 {
				if other := matchtest.Swapped(m, random); other != nil {
					return m, other
				}
			}
		}
	}
	return nil, nil
}

func TestOneSeedGivesOneMoveOnOneCoreAndOnTwo(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, game := range rules.Games() {
		m := choiceIn(t, matchtest.Options(t, game, 3), 1, 3)
		for _, level := range player.Levels() {
			runtime.GOMAXPROCS(1)
			alone := choose(t, level, m.View(m.Turn()), 7)
			runtime.GOMAXPROCS(2)
			if move := choose(t, level, m.View(m.Turn()), 7); move != alone {
				t.Errorf("%s: %s plays %s on one core and %s on two", game, level, alone, move)
			}
		}
	}
}

// An expiringContext ends after it has been looked at a few times.
type expiringContext struct {
	context.Context
	looks int
}

func (c *expiringContext) Err() error {
	if c.looks--; c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestThinkingStopsPartWayWhenItIsNoLongerWanted(t *testing.T) {
	t.Parallel()
	for _, game := range rules.Games() {
		m := choiceIn(t, matchtest.Options(t, game, 2), 1, 1)
		if _, err := bot.Choose(&expiringContext{t.Context(), 2}, player.Expert, m.View(m.Turn()), 1); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: the error is %v", game, err)
		}
	}
}

func TestABotRefusesAViewWithNoMove(t *testing.T) {
	t.Parallel()
	m := matchtest.Deal(t, matchtest.Options(t, rules.Draw, 2), 1)
	if _, err := bot.Choose(t.Context(), player.Expert, m.View(1-m.Turn()), 1); !errors.Is(err, bot.ErrNoMove) {
		t.Errorf("out of turn, the error is %v", err)
	}
	if _, err := bot.Choose(t.Context(), player.None, m.View(m.Turn()), 1); err == nil {
		t.Error("a person's seat was given a move")
	}
}
