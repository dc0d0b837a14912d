package bot

import (
	"context"

	"dominoes/internal/player"
	"dominoes/rules"
)

// ChooseHastily is [Choose] with a master that works a tenth as hard as the expert.
func ChooseHastily(ctx context.Context, level player.Level, v *rules.View, seed uint64) (rules.Move, error) {
	return choose(ctx, level, v, seed, 10)
}

// CasualChances returns how often the master takes each seat to be casual.
func CasualChances(ctx context.Context, v *rules.View) (chances [rules.MaxSeats]float64, err error) {
	const count = 100
	guesses, err := newReader(masterSearch(ctx, v, randomFor(v, 1, choosing), 100)).guess(ctx, count)
	for _, g := range guesses {
		for seat, casual := range g.casual {
			if casual {
				chances[seat] += 1.0 / count
			}
		}
	}
	return chances, err
}

// MatchChance returns the master's estimate of the viewer's chance of the match, if the
// round leaves the sides with some totals.
func MatchChance(v *rules.View, bySide ...int32) float64 {
	var t totals
	copy(t[:], bySide)
	return outlookOf(v).chance(t)
}

// MatchWorth returns what the master makes of the end of the viewer's round.
func MatchWorth(v *rules.View) func(*rules.Table) float64 { return outlookOf(v).worth }
