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

// matchStakeScale returns the factor that turns the expert's values, when the match
// is at stake, into the points of an ordinary round. The stake is many rounds'
// worth, and without this the last round would drown all the others. With it,
// throwing the match away costs about as much as throwing a round away.
func matchStakeScale(v *rules.View, typical float64) float64 {
	random, unseen := rand.New(rand.NewPCG(0, 0)), slices.Collect(v.Unseen().All())
	matchStake := bot.MatchStake(v)
	var r rules.Round
	var mean, meanSquare float64
	for range scalePlayouts {
		random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
		determinize(&r, v, unseen)
		bot.PlayAtRandom(&r, random)
		stake := matchStake(&r.Table)
		mean, meanSquare = mean+stake/scalePlayouts, meanSquare+stake*stake/scalePlayouts
	}
	stdDev := math.Sqrt(max(meanSquare-mean*mean, 0))
	typical = max(typical, 1)
	return typical / math.Hypot(typical, stdDev)
}

// determinize makes r a view's position, with the unseen tiles dealt out in some order.
func determinize(r *rules.Round, v *rules.View, unseen []rules.Tile) {
	var hands [rules.MaxSeats]rules.TileSet
	for seat := range v.Options().Seats() {
		if !v.Sees(seat) {
			hands[seat], unseen = rules.NewTileSet(unseen[:v.Held(seat)]...), unseen[v.Held(seat):]
		}
	}
	v.Fill(r, hands[:], unseen)
}
