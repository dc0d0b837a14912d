package habit

import "slices"

// Odds appends the chance of each move for a player who likes a move e times as
// much for each unit of appeal. The greater the unit, the looser the player.
func Odds(appeal []int32, unit float64, odds []float64) []float64 {
	most, total := slices.Max(appeal), 0.0
	for _, a := range appeal {
		liking := decay(float64(most-a) / unit)
		odds, total = append(odds, liking), total+liking
	}
	for i := range appeal {
		odds[len(odds)-1-i] /= total
	}
	return odds
}

// decay is close to e to the -x. Unlike math.Exp, it gives the same bits on every
// processor.
func decay(x float64) float64 {
	y := 1 / (1 + float64(x/32))
	for range 5 {
		y = float64(y * y)
	}
	return y
}
