package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/pairs"
	"dominoes/internal/player"
	"dominoes/rules"
)

// ErrNoMove is the error for a view whose seat is not the one to move.
var ErrNoMove = errors.New("it is not this seat's turn")

// Choose returns the move that a level makes. It depends only on the level, the
// view and the seed, which may stay the same for a whole match. If ctx ends
// first, Choose returns its error at once.
func Choose(ctx context.Context, level player.Level, v *rules.View, seed uint64) (rules.Move, error) {
	return choose(ctx, level, v, seed, masterEffort)
}

// choose is [Choose] with the master's effort given.
func choose(ctx context.Context, level player.Level, v *rules.View, seed uint64, percent int) (rules.Move, error) {
	moves, random := v.Legal(), randomFor(v, seed, choosing)
	switch {
	case ctx.Err() != nil:
		return rules.Move{}, ctx.Err()
	case !slices.Contains(player.Levels(), level):
		return rules.Move{}, fmt.Errorf("there is no built-in level %q", level)
	case len(moves) == 0:
		return rules.Move{}, ErrNoMove
	case len(moves) == 1 || level == player.Random:
		return moves[random.IntN(len(moves))], nil
	case v.Options().Has(rules.TraitPairs):
		return chooseInGrid(ctx, level, v, random)
	}
	switch level {
	case player.Easy:
		return easy(ctx, v, moves, random)
	case player.Medium:
		return medium(ctx, v, moves, random)
	case player.Expert:
		return expert(ctx, v, moves, random)
	case player.Master:
		return master(ctx, v, moves, random, percent)
	case player.Greedy:
		return greediest(&v.Table, moves, random), nil
	default:
		return sampler(ctx, v, moves, random)
	}
}

// chooseInGrid chooses a tile to turn up. Here the levels differ mostly in how many
// tiles they can keep in mind.
func chooseInGrid(ctx context.Context, level player.Level, v *rules.View, random *rand.Rand) (rules.Move, error) {
	switch level {
	case player.Easy:
		return pairs.Remember(v, 2).Greedy(random), nil
	case player.Medium:
		return pairs.Remember(v, 7).Greedy(random), nil
	case player.Expert, player.Master:
		return pairs.NewPlan(ctx, v, tuningOf(v).stake).Best(random)
	default:
		return pairs.Remember(v, pairs.Everything).Greedy(random), nil
	}
}

// A purpose keeps the random numbers for rating moves apart from those for choosing one.
type purpose uint64

const (
	choosing purpose = iota
	rating
)

// randomFor returns the source of chance for one decision. It depends on the length
// of the view's history, so an event added there would change every level's moves.
func randomFor(v *rules.View, seed uint64, p purpose) *rand.Rand {
	const odd = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio, which spreads neighbouring numbers apart
	moment := uint64(p)<<56 | uint64(v.Round())<<32 | uint64(len(v.History()))
	return rand.New(rand.NewPCG(seed*odd, (moment+1)*odd))
}

// Lacks returns, for each seat, the numbers that its draws and passes have shown to
// be missing from the whole of its hand, as it is now. They are none for a hand that
// the viewer sees.
func Lacks(v *rules.View) (lacks [rules.MaxSeats]rules.Numbers) {
	b := belief.New(v)
	for seat := range v.Options().Seats() {
		lacks[seat] = b.Lacks(seat)
	}
	return lacks
}
