package habit

import "slices"

// Softmax returns, in buffer's memory, the chance of each move for a player who makes
// a move e times as often for each temperature's worth of preference. The higher the
// temperature, the closer the player is to choosing at random.
func Softmax(buffer []float64, preferences []int32, temperature float64) []float64 {
	chances, most, total := buffer[:0], slices.Max(preferences), 0.0
	for _, preference := range preferences {
		weight := expMinus(float64(most-preference) / temperature)
		chances, total = append(chances, weight), total+weight
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

// expMinus is close to e to the -x: it is (1 + x/32) to the -32. Unlike math.Exp, it
// gives the same bits on every processor, for which the conversions are needed too.
func expMinus(x float64) float64 {
	y := 1 / (1 + float64(x/32))
	for range 5 {
		y = float64(y * y)
	}
	return y
}
