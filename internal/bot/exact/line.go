package exact

import (
	"context"
	"math/bits"

	"dominoes/rules"
)

// A Line solves two players on a line with nothing left to draw, where only the
// winner scores: Block, and the end of Draw. It is a null-window alpha-beta
// search with a transposition table. It restates the rules on bit sets for speed, so
// it takes only the games and settings that it knows, and a test holds it to the
// engine under each.
type Line struct {
	budget
	payout
	start position
	table []entry // the transposition table
	shift uint    // turns a hash into an index of table
}

// tiles is a set of up to double-nine tiles, with a bit for each.
type tiles uint64

const numbers = 10

var suits = func() (table [16]tiles) {
	for a := range numbers {
		for b := range numbers {
			table[a] |= 1 << rules.NewTile(a, b)
		}
	}
	return table
}()

// A position is seen from the side of the player to move.
type position struct {
	mine, theirs      tiles
	myPips, theirPips int16
	a, b              uint8 // the open ends
	side              uint8 // which of the two is to move
}

// An entry of the transposition table is what is known of one position's value.
type entry struct {
	key       uint64
	low, high int16
	best      step
}

// A step lays a tile, and leaves two ends open.
type step struct {
	tile rules.Tile
	a, b uint8
}

// NewLine returns a solver for a round that gives up after so many positions, or false
// if the round is not one whose rules it knows.
func NewLine(ctx context.Context, r *rules.Round, positions int) (*Line, bool) {
	if !lineKnows(r.Options()) || r.Drawable() > 0 {
		return nil, false
	}
	s := &Line{budget: budget{ctx: ctx, left: positions}, payout: payoutOf(r.Options())}
	p := &s.start
	mine, theirs := r.Hand(r.Turn()), r.Hand(1-r.Turn())
	for tile := range mine.All() {
		p.mine |= 1 << tile
	}
	for tile := range theirs.All() {
		p.theirs |= 1 << tile
	}
	p.myPips, p.theirPips = int16(mine.Pips()), int16(theirs.Pips())
	if open := uint16(r.Wanted()); open != 0 {
		p.a, p.b = uint8(bits.TrailingZeros16(open)), uint8(bits.Len16(open)-1)
	}
	size := min(max(mine.Len()+theirs.Len()-8, 8), 19)
	s.table, s.shift = make([]entry, 1<<size), uint(64-size)
	return s, true
}

// Value returns the margin that best play gives after a move.
func (s *Line) Value(m rules.Move) (float64, error) {
	p := s.after(m)
	if p.theirs == 0 {
		return float64(s.goingOut(s.start)), nil
	}
	low, high := s.bounds(p)
	return float64(-bisect(&s.budget, low, high, func(threshold int16) int16 { return s.search(p, threshold) })), s.err
}

// Beats reports whether a move's [Line.Value] is above a margin, which takes far
// less work than finding it.
func (s *Line) Beats(m rules.Move, margin float64) (bool, error) {
	p, threshold := s.after(m), -int16(margin)
	if p.theirs == 0 {
		return s.goingOut(s.start) > -threshold, nil
	}
	bound := s.search(p, threshold)
	return bound < threshold, s.err
}

// after returns the position that a legal first move leads to.
func (s *Line) after(m rules.Move) position {
	p, tile := s.start, m.Tile()
	switch m.Kind() {
	case rules.KindLead:
		return p.lay(step{tile, uint8(tile.Low()), uint8(tile.High())})
	case rules.KindJoin:
		if joined := tile.Numbers() & m.Onto().Numbers(); joined.Has(int(p.a)) {
			return p.lay(step{tile, uint8(tile.Other(int(p.a))), p.b})
		}
		return p.lay(step{tile, p.a, uint8(tile.Other(int(p.b)))})
	default:
		return p.pass()
	}
}

func (p position) lay(s step) position {
	return position{p.theirs, p.mine &^ (1 << s.tile), p.theirPips, p.myPips - int16(s.tile.Pips()), min(s.a, s.b), max(s.a, s.b), p.side ^ 1}
}

func (p position) pass() position {
	return position{p.theirs, p.mine, p.theirPips, p.myPips, p.a, p.b, p.side ^ 1}
}

// search returns a lower bound of threshold or more if the player to move can reach
// that margin, and otherwise an upper bound below it. Both players hold tiles.
func (s *Line) search(p position, threshold int16) int16 {
	open := suits[p.a%16] | suits[p.b%16]
	low, high := s.bounds(p)
	switch {
	case high < threshold:
		return high
	case low >= threshold:
		return low
	case (p.mine|p.theirs)&open == 0:
		return s.blocked(p)
	case p.mine&open == 0:
		return -s.search(p.pass(), 1-threshold)
	case p.mine&(p.mine-1) == 0:
		return s.goingOut(p)
	case !s.spend():
		return 0
	}

	// Each tile has one owner, so the tiles left say what both hands are.
	key := uint64(p.mine|p.theirs)<<9 | uint64(p.a)<<5 | uint64(p.b)<<1 | uint64(p.side)
	slot := &s.table[key*0x9e3779b97f4a7c15>>s.shift] // Fibonacci hashing
	known := *slot
	switch {
	case known.key != key:
		known = entry{key: key, low: low, high: high, best: step{tile: rules.MaxTiles}}
	case known.low >= threshold:
		return known.low
	case known.high < threshold:
		return known.high
	}

	var buffer [2 * numbers]orderedStep
	best := low
	for _, next := range p.steps(buffer[:0], known.best) {
		if best = max(best, -s.search(p.lay(next.step), 1-threshold)); best >= threshold {
			known.low, known.best = best, next.step
			*slot = known
			return best
		}
	}
	known.high = best
	*slot = known
	return best
}

type orderedStep struct {
	step
	priority int8
}

// steps appends the moves of a position in the order to search them: the transposition
// table's best, then those that leave the opponent least choice.
func (p position) steps(list []orderedStep, tableMove step) []orderedStep {
	for end, kept := p.a, p.b; ; end, kept = kept, end {
		for fits := p.mine & suits[end%16]; fits != 0; fits &= fits - 1 {
			tile := rules.Tile(bits.TrailingZeros64(uint64(fits)))
			next := orderedStep{step: step{tile, uint8(tile.Other(int(end))), kept}}
			open := suits[next.a%16] | suits[kept%16]
			priority := 4*bits.OnesCount64(uint64(p.mine&open)) - 8*bits.OnesCount64(uint64(p.theirs&open)) + tile.Pips()
			if next.step == tableMove {
				priority = 127
			}
			next.priority = int8(max(priority, -128))
			list = append(list, next)
			for i := len(list) - 1; i > 0 && list[i-1].priority < next.priority; i-- {
				list[i-1], list[i] = next, list[i-1]
			}
		}
		if end == p.b {
			return list
		}
	}
}
