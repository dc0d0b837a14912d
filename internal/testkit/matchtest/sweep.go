package matchtest

import (
	"iter"
	"testing"

	"dominoes/rules"
)

// Sweep yields the cases of a slow test with their indexes: all of them, or with -short the
// first and every third after it.
func Sweep[C any](cases []C) iter.Seq2[int, C] {
	return func(yield func(int, C) bool) {
		for i, c := range cases {
			if (i%3 == 0 || !testing.Short()) && !yield(i, c) {
				return
			}
		}
	}
}

// SweepGames returns a [Sweep] of the games, by name.
func SweepGames() map[string]*rules.Game {
	games := map[string]*rules.Game{}
	for _, game := range Sweep(rules.Games()) {
		games[game.Name()] = game
	}
	return games
}
