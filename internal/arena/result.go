package arena

import (
	"dominoes/internal/bot/stat"
	"dominoes/internal/player"
)

// A Result is how a [Contest] went.
type Result struct {
	Deals   int
	Rounds  int
	Matches int        // those that were played whole
	Players []Standing // in the contest's order
}

// A Standing is how one player did. Each sample is a whole deal, because its
// rotations are not independent.
type Standing struct {
	Level  player.Level
	First  stat.Mean // the share of rounds, or of matches, ended with the best total, ties split
	Margin stat.Mean // the [bot.Margin] per round, or summed over a match
}

func newResult(levels []player.Level) Result {
	var r Result
	for _, level := range levels {
		r.Players = append(r.Players, Standing{Level: level})
	}
	return r
}

func (r *Result) add(o outcome) {
	r.Deals++
	r.Rounds += o.rounds
	r.Matches += o.matches
	for i := range r.Players {
		r.Players[i].First.Add(o.first[i])
		r.Players[i].Margin.Add(o.margin[i])
	}
}
