package habit

import "dominoes/rules"

// A sheet lists the features of one shape of table.
type sheet struct {
	features []*feature
	size     int // the number of weights
}

// A feature is a block of weights, indexed by three small counts. A count past
// the end of its axis takes the last place.
type feature struct {
	name  string
	start int // of its weights in a habit's
	axes  [3]int
	plain int32 // each weight in the [Plain] habit
}

// feature adds a feature with axes of these lengths.
func (s *sheet) feature(name string, a, b, c int) *feature {
	f := &feature{name: name, start: s.size, axes: [3]int{a, b, c}}
	s.features, s.size = append(s.features, f), s.size+f.size()
	return f
}

// plainly sets the feature's weight in the [Plain] habit.
func (f *feature) plainly(weight int32) *feature {
	f.plain = weight
	return f
}

func (f *feature) size() int { return f.axes[0] * f.axes[1] * f.axes[2] }

// at returns the index of one weight.
func (f *feature) at(a, b, c int) int {
	return f.start + (min(a, f.axes[0]-1)*f.axes[1]+min(b, f.axes[1]-1))*f.axes[2] + min(c, f.axes[2]-1)
}

// A term is a weight that counts some number of times towards a move's appeal.
type term struct{ index, times int16 }

// A tally adds up the appeal of each move of a turn.
type tally struct {
	weights []int32
	sum     int32   // for the move being described
	appeal  []int32 // of the moves before it
	traced  func(move int, terms []term)
	terms   []term // that make up sum; kept only if traced
}

// add counts a weight once.
func (t *tally) add(index int) { t.addTimes(index, 1) }

func (t *tally) addTimes(index, times int) {
	t.sum += t.weights[index] * int32(times)
	if t.traced != nil {
		t.terms = append(t.terms, term{int16(index), int16(times)})
	}
}

// next closes the account of one move.
func (t *tally) next() {
	if t.traced != nil {
		t.traced(len(t.appeal), t.terms)
		t.terms = t.terms[:0]
	}
	t.appeal, t.sum = append(t.appeal, t.sum), 0
}

// bit turns a fact into a place on an axis of two.
func bit(fact bool) int {
	if fact {
		return 1
	}
	return 0
}

// A variety is the numbers that some tiles show, and those that several show.
type variety struct{ once, twice rules.Numbers }

func varietyOf(tiles rules.TileSet) (v variety) {
	for tile := range tiles.All() {
		v.once, v.twice = v.once|tile.Numbers(), v.twice|v.once&tile.Numbers()
	}
	return v
}

// without returns how many numbers are left once one of the tiles has gone.
func (v variety) without(tile rules.Tile) int { return (v.once&^tile.Numbers() | v.twice).Len() }

// nearestOut returns the fewest tiles that an opponent of the player to move has.
func nearestOut(t *rules.Table) int {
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
