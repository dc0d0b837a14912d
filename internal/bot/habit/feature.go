package habit

import "dominoes/rules"

// A featureSet lists the features of one shape of table.
type featureSet struct {
	features []*feature
	size     int // the number of weights
}

// A feature is a table of weights, looked up by up to three small counts. A count
// past the end of its axis takes the last place.
type feature struct {
	name    string
	start   int // the index of its first weight among a habit's
	axes    [3]int
	initial int32 // each of its weights in the [Untrained] habit
}

// add adds a feature with axes of these lengths.
func (s *featureSet) add(name string, a, b, c int) *feature {
	f := &feature{name: name, start: s.size, axes: [3]int{a, b, c}}
	s.features, s.size = append(s.features, f), s.size+f.size()
	return f
}

// startingAt sets the feature's weights in the [Untrained] habit.
func (f *feature) startingAt(weight int32) *feature {
	f.initial = weight
	return f
}

func (f *feature) size() int { return f.axes[0] * f.axes[1] * f.axes[2] }

// at returns the index of one weight.
func (f *feature) at(a, b, c int) int {
	return f.start + (min(a, f.axes[0]-1)*f.axes[1]+min(b, f.axes[1]-1))*f.axes[2] + min(c, f.axes[2]-1)
}

// A Term is one part of the preference for a move: the weight at an index, counted
// some number of times.
type Term struct{ Index, Times int16 }

// A scorer adds up the preference for each move of a turn, one move after another.
type scorer struct {
	// Trace, if it is set, is given the terms of each move that [Player.Preferences]
	// scores, in a slice that is reused. Training needs them.
	Trace func(move int, terms []Term)

	weights     []int32
	sum         int32   // for the move being scored
	terms       []Term  // that make up sum; kept only for Trace
	preferences []int32 // for the moves before it
}

// add counts a weight once.
func (s *scorer) add(index int) { s.addTimes(index, 1) }

func (s *scorer) addTimes(index, times int) {
	s.sum += s.weights[index] * int32(times)
	if s.Trace != nil {
		s.terms = append(s.terms, Term{int16(index), int16(times)})
	}
}

// endMove records the sum for one move, and starts the next.
func (s *scorer) endMove() {
	if s.Trace != nil {
		s.Trace(len(s.preferences), s.terms)
		s.terms = s.terms[:0]
	}
	s.preferences, s.sum = append(s.preferences, s.sum), 0
}

// oneIf turns a fact into a count, or a place on an axis of two.
func oneIf(fact bool) int {
	if fact {
		return 1
	}
	return 0
}

// suits are the numbers that some tiles show at least once, and at least twice.
type suits struct{ once, twice rules.Numbers }

func suitsOf(tiles rules.TileSet) (s suits) {
	for tile := range tiles.All() {
		s.once, s.twice = s.once|tile.Numbers(), s.twice|s.once&tile.Numbers()
	}
	return s
}

// without returns how many numbers are left once one of the tiles has gone.
func (s suits) without(tile rules.Tile) int { return (s.once&^tile.Numbers() | s.twice).Len() }

// shortestOpposingHand returns the fewest tiles that an opponent of the player to move
// holds.
func shortestOpposingHand(t *rules.Table) int {
	fewest := rules.MaxTiles
	for seat := range t.Options().Seats() {
		if !t.Options().Allied(seat, t.Turn()) {
			fewest = min(fewest, t.Held(seat))
		}
	}
	return fewest
}

// seatAfter returns the seat some turns after the player to move.
func seatAfter(t *rules.Table, turns int) rules.Seat {
	seat := int(t.Turn()) + turns
	if players := t.Options().Players(); seat >= players {
		seat -= players
	}
	return rules.Seat(seat)
}

// doubleBlank is the tile that can cost far more than its pips.
var doubleBlank = rules.NewTile(0, 0)
