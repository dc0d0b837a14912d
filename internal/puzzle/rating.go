package puzzle

import (
	"math"
	"slices"

	"dominoes/internal/coach/choice"
	"dominoes/rules"
)

// People and puzzles are rated on one scale, Elo's: someone solves half of the puzzles
// that have their own rating, and three in four of those that are 200 lower.
const (
	FirstRating = 1000 // everyone's, in each game

	// comfort is how far below someone's rating their puzzles are aimed, so that they
	// solve more than they miss.
	comfort = 100
)

// What makes a puzzle hard, in points of rating.
const (
	baseRating      = 550
	perChoice       = 50  // after the first two
	perTile         = 20  // in the hand or seen in a grid, up to mostTiles
	againstGreed    = 200 // some other move scores more at once or, failing that, sheds more pips
	againstInstinct = 250 // the bots' habit misses it too
	perHalving      = 75  // of what rides on it, from a typical round's margin down
	mostHalvings    = 3
)

// easiest returns the lowest rating that a turn could have, whatever its answer.
func (t turn) easiest() int {
	tiles := len(choice.Seen(t.view))
	if t.view.Options().Has(rules.TraitHands) {
		tiles = t.view.Held(t.view.Seat())
	}
	return baseRating + perChoice*(t.choices.Len()-2) + perTile*min(tiles, mostTiles)
}

// hardest returns the highest.
func (t turn) hardest() int {
	return t.easiest() + againstGreed + againstInstinct + perHalving*mostHalvings
}

// rating returns how hard a turn is, given its answers and the share of a typical
// round's margin by which they lead.
func (t turn) rating(answers []rules.Move, share float64) int {
	rating := t.easiest()
	greediest := slices.MaxFunc(t.choices.Moves(), func(a, b rules.Move) int { return t.greed(a) - t.greed(b) })
	if t.greed(answers[0]) < t.greed(greediest) {
		rating += againstGreed
	}
	if !slices.Contains(answers, t.choices.Like(t.instinct)) {
		rating += againstInstinct
	}
	for halvings := 0; halvings < mostHalvings && 2*share < 1; halvings++ {
		rating, share = rating+perHalving, 2*share
	}
	return rating
}

// greed orders moves as a beginner would: by what they score, and then by what they shed.
func (t turn) greed(m rules.Move) int {
	const outweighs = 1000 // any tile's cost
	if !m.Lays() {
		return -1
	}
	return outweighs*t.view.Gain(m) + t.view.Options().Cost(m.Tile())
}

// A Standing is how someone has done at one game's fresh puzzles.
type Standing struct {
	Rating int `json:"rating"`
	Tried  int `json:"tried"`
	Solved int `json:"solved"`
}

// after returns the standing once a puzzle with some rating has been tried.
func (s Standing) after(puzzle int, solved bool) Standing {
	const (
		lowest, highest = 400, 2400
		// One puzzle moves a rating by at most this, and by twice as much while it is new.
		step, newFor = 32, 10
	)
	surprise := -1 / (1 + math.Pow(10, float64(puzzle-s.Rating)/400))
	if solved {
		surprise++
		s.Solved++
	}
	if s.Tried++; s.Tried <= newFor {
		surprise *= 2
	}
	s.Rating = min(max(s.Rating+int(math.Round(step*surprise)), lowest), highest)
	return s
}
