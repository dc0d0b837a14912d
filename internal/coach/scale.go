package coach

import (
	"math"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// scalePlayouts is how many rounds are played at random to set a scale.
const scalePlayouts = 200

// typicalMargin returns the mean size of a round's margin. It puts games on one
// scale: half a point is nothing in Mexican Train, and a lot in Skyscraper.
func typicalMargin(o *rules.Options) float64 {
	src := rand.NewPCG(0, 0)
	var r rules.Round
	sum := 0.0
	for range scalePlayouts {
		r.Shuffle(o, src)
		randomPlayout(&r, rand.New(src))
		sum += math.Abs(bot.Margin(&r.Table, 0))
	}
	return sum / scalePlayouts
}

// matchStakeScale returns the factor that turns the expert's values, when the match
// is at stake, into the points of an ordinary round. The stake is many rounds'
// worth, and without this the last round would drown all the others. With it,
// throwing the match away costs about as much as throwing a round away.
func matchStakeScale(v *rules.View, typical float64) float64 {
	random, unseen := rand.New(rand.NewPCG(0, 0)), slices.Collect(v.Unseen().All())
	var r rules.Round
	var mean, meanSquare float64
	for range scalePlayouts {
		random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
		determinize(&r, v, unseen)
		randomPlayout(&r, random)
		stake := bot.Worth(&r.Table, v.Seat()) - bot.Margin(&r.Table, v.Seat())
		mean, meanSquare = mean+stake/scalePlayouts, meanSquare+stake*stake/scalePlayouts
	}
	stdDev := math.Sqrt(max(meanSquare-mean*mean, 0))
	typical = max(typical, 1)
	return typical / math.Hypot(typical, stdDev)
}

// randomPlayout plays a round out at random.
func randomPlayout(r *rules.Round, random *rand.Rand) {
	var moves []rules.Move
	for !r.Over() {
		moves = r.Moves(moves[:0])
		r.Apply(moves[random.IntN(len(moves))])
	}
}
