// Package sample plays the start of some rounds of a game, to show what it looks like.
package sample

import (
	"hash/crc32"
	"iter"
	"math/rand/v2"
	"slices"

	"dominoes/rules"
)

// spans holds, for each shape, how many rounds are played, and the first and the last
// move after which the table is looked at.
var spans = map[rules.Shape]struct{ rounds, from, to int }{
	rules.ShapeLayout: {3, 4, 13},
	rules.ShapeTrains: {2, 8, 22},
	rules.ShapeTower:  {24, 18, 26},
	rules.ShapeGrid:   {3, 60, 62},
}

// Tables yields an onlooker's views of some rounds of a game, the same ones every time.
func Tables(game *rules.Game) iter.Seq[*rules.View] {
	const mostPlayers = 3
	return func(yield func(*rules.View) bool) {
		fewest, _ := game.Players()
		options, err := rules.NewOptions(game, max(fewest, min(game.UsualPlayers(), mostPlayers)))
		if err != nil {
			return
		}
		span, random := spans[game.Shape()], rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(game.Name()))), 1))
		for range span.rounds {
			m := rules.NewMatch(options)
			_, err := m.Start(m.NextDeal(random.Uint64()))
			for n := 1; err == nil && m.Status() == rules.Playing && n <= span.to; n++ {
				if _, err = m.Play(choose(m, random)); n >= span.from && !yield(m.View(rules.NoSeat)) {
					return
				}
			}
		}
	}
}

// choose picks a move by lot, unless one lays a double, branches from one, or adds to
// the player's own train.
func choose(m *rules.Match, random *rand.Rand) rules.Move {
	legal := m.Legal()
	if i := slices.IndexFunc(legal, func(move rules.Move) bool {
		if move.Kind() == rules.KindTrain {
			return move.Train() == rules.TrainOf(m.Turn())
		}
		return move.Kind() == rules.KindJoin && (move.Tile().IsDouble() || move.Onto().IsDouble())
	}); i >= 0 {
		return legal[i]
	}
	return legal[random.IntN(len(legal))]
}
