package ruleset

import (
	"errors"
	"fmt"
	"slices"

	"dominoes/internal/store"
	"dominoes/rules"
)

// Terms returns the options that a set-up gives a game: its preset, then its
// length, then its own rules, each overriding the last.
func Terms(game *rules.Game, setup store.Setup) (*rules.Options, error) {
	players := setup.Players(game)
	settings := setup.Settings(game, players)
	full, err := rules.NewOptions(game, players, settings...)
	if err != nil {
		return nil, blame(err, game, setup)
	}
	return rules.NewOptions(game, players, slices.Concat(settings, shortening(full, setup.Length), setup.Rules)...)
}

// blame names the preset in a refusal of partners that only the preset asked for.
func blame(err error, game *rules.Game, setup store.Setup) error {
	refusal, ok := errors.AsType[*rules.SetupError](err)
	if !ok || refusal.Option != rules.OptionTeams || setup.Preset == nil || setup.Sets(rules.OptionTeams) {
		return err
	}
	return fmt.Errorf("%s is for four players in partnerships, not %d: seat four, or set teams=no", setup.Preset, setup.Players(game))
}

// MostHeadStart returns the largest head start that leaves a match to be played.
func MostHeadStart(o *rules.Options) int {
	const withNoTarget = 1000
	switch {
	case o.Applies(rules.OptionTarget):
		return o.Target() - 1
	case o.Has(rules.TraitRoundsWon):
		return o.LastRound() - 1
	default:
		return withNoTarget
	}
}

// HeadStart returns the points by which a seat begins ahead. Partners share one.
func HeadStart(o *rules.Options, setup store.Setup, seat rules.Seat) (points int) {
	for other := range o.Seats() {
		if o.Allied(seat, other) && int(other) < len(setup.HeadStart) {
			points = max(points, setup.HeadStart[other])
		}
	}
	return points
}

// Scores returns the totals that a set-up's head starts begin a match with. Where
// the lowest total wins, it is the others who are given the points.
func Scores(o *rules.Options, setup store.Setup) ([]int, error) {
	var scores []int
	for seat := range o.Seats() {
		scores = append(scores, HeadStart(o, setup, seat))
	}
	largest := slices.Max(scores)
	if most := MostHeadStart(o); largest > most {
		return nil, fmt.Errorf("a head start of %d leaves nothing to play for: the most in this match is %d", largest, most)
	}
	if o.Game().LowestWins() {
		for seat := range scores {
			scores[seat] = largest - scores[seat]
		}
	}
	return scores, nil
}
