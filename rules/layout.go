package rules

import "iter"

// maxEnds bounds a layout's open ends. Chicken Foot with the largest set has the
// most: six arms, and two more for each later double.
const maxEnds = 6 + 2*MaxNumber

// A Layout is a line or a tree of tiles, of which the rules need only the open
// ends. The whole of it is in the [Laid] events of a [View.History].
type Layout struct {
	ends    [maxEnds]end
	count   uint8
	doubles uint8 // laid so far
	footed  bool  // only ends[foot] may be used
	foot    uint8
}

type end struct {
	tile    Tile
	number  uint8
	free    uint8 // tiles that may still be laid against it
	touches uint8 // tiles that touch it; kept for doubles only
}

// An End is a place in a [Layout] where a tile may be laid.
type End struct {
	Tile   Tile // the tile to be touched
	Number int  // the number to be matched
	Free   int  // how many tiles it can still take: more than one only for a double
	// Counts reports whether the end is part of Five-Up's count: it is not once a
	// double touches two tiles.
	Counts bool
}

// A Foot is a double that needs tiles before any other end may be used.
type Foot struct {
	Double  Tile
	Needs   int  // tiles still to be laid on it
	Opening bool // it is the round's first double
}

// Ends yields the open ends, even those that wait for a [Layout.Foot].
func (l *Layout) Ends() iter.Seq[End] {
	return func(yield func(End) bool) {
		for _, e := range l.ends[:l.count] {
			if !yield(End{e.tile, int(e.number), int(e.free), e.counts()}) {
				return
			}
		}
	}
}

// Foot returns the foot that is being built, if there is one.
func (l *Layout) Foot() (Foot, bool) {
	if !l.footed {
		return Foot{}, false
	}
	e := l.ends[l.foot]
	return Foot{Double: e.tile, Needs: int(e.free), Opening: l.doubles == 1}, true
}

// Count returns what each end that counts adds to Five-Up's count: the number at
// a plain end, and both halves of a double.
func (l *Layout) Count() []int {
	var terms []int
	for _, e := range l.ends[:l.count] {
		if e.counts() {
			terms = append(terms, e.value())
		}
	}
	return terms
}

// counted returns the count as an event.
func (l *Layout) counted() Counted {
	count := Counted{Terms: l.Count()}
	for _, e := range l.ends[:l.count] {
		if e.counts() && e.tile.IsDouble() {
			count.Doubles = append(count.Doubles, e.tile)
		}
	}
	return count
}

func (e end) counts() bool { return e.touches < 2 }

// value returns what the end adds to the count.
func (e end) value() int {
	switch {
	case !e.counts():
		return 0
	case e.tile.IsDouble():
		return e.tile.Pips()
	default:
		return int(e.number)
	}
}

// usable returns the ends that may be played on now.
func (l *Layout) usable() []end {
	if l.footed {
		return l.ends[l.foot : l.foot+1]
	}
	return l.ends[:l.count]
}

// place lays the tile of a legal move, and returns the index of its end. If it
// is a double, it can touch that many sides in all.
func (l *Layout) place(m Move, sides uint8) uint8 {
	if m.Kind() == KindLead {
		return l.lead(m.Tile(), sides)
	}
	tile, i := m.Tile(), l.find(m)
	onto := &l.ends[i]
	laid := end{tile: tile, number: uint8(tile.Other(int(onto.number))), free: 1}
	if tile.IsDouble() {
		l.doubles++
		laid.free, laid.touches = sides-1, 1
	}
	if onto.free == 1 {
		*onto = laid
		return i
	}
	onto.free--
	onto.touches++
	return l.add(laid)
}

// lead lays the first tile, which is one end if it is a double and otherwise two.
func (l *Layout) lead(tile Tile, sides uint8) uint8 {
	if tile.IsDouble() {
		l.doubles++
		return l.add(end{tile: tile, number: uint8(tile.High()), free: sides})
	}
	l.add(end{tile: tile, number: uint8(tile.Low()), free: 1})
	return l.add(end{tile: tile, number: uint8(tile.High()), free: 1})
}

// find returns the index of the end that a legal join is laid on.
func (l *Layout) find(m Move) uint8 {
	i := uint8(0)
	for l.ends[i].tile != m.Onto() || !m.Tile().Has(int(l.ends[i].number&MaxNumber)) {
		i++
	}
	return i
}

func (l *Layout) add(e end) uint8 {
	l.ends[l.count] = e
	l.count++
	return l.count - 1
}

func (l *Layout) remove(i uint8) {
	l.count--
	l.ends[i], l.ends[l.count] = l.ends[l.count], end{}
}

// onLayout is the part of a variant that all games on a [Layout] share.
type onLayout struct{ plain }

func (*onLayout) shape() Shape { return ShapeLayout }

func (*onLayout) setUp(*Round) {}

func (*onLayout) wanted(t *Table) Numbers {
	var numbers Numbers
	for _, e := range t.layout.usable() {
		numbers |= 1 << e.number
	}
	return numbers
}

func (*onLayout) moves(t *Table, hand TileSet, moves []Move) []Move {
	if t.layout.count == 0 && t.played.IsEmpty() { // The first test is the cheaper.
		return t.leadMoves(hand, moves)
	}
	before := len(moves)
	for _, e := range t.layout.usable() {
		moves = hand.Suit(int(e.number&MaxNumber)).appendMoves(moves, JoinMove(0, e.tile))
	}
	if len(moves) == before {
		moves = append(moves, t.stuckMove())
	}
	return moves
}

func (*onLayout) check(t *Table, hand TileSet, m Move) Refusal {
	foot, footed := t.layout.Foot()
	if footed && m.Kind() == KindLead && hand.Has(m.Tile()) && !m.Tile().Has(foot.Double.High()) {
		return FootFirst{foot}
	}
	return t.checkOpenEnds(hand, m, KindJoin, checkJoin)
}

func checkJoin(t *Table, m Move) Refusal {
	var open Numbers
	for e := range t.layout.Ends() {
		if e.Tile == m.Onto() {
			open |= 1 << e.Number
		}
	}
	switch foot, footed := t.layout.Foot(); {
	case open == 0:
		return NotOpen{Onto: m.Onto(), OnTable: t.played.Has(m.Onto())}
	case footed && foot.Double != m.Onto():
		return FootFirst{foot}
	case open&m.Tile().Numbers() == 0:
		return Mismatch{m.Tile(), open}
	default:
		return nil
	}
}

// drawOrPass makes a move that lays no tile, and reports whether it has blocked
// the round.
func (r *Round) drawOrPass(m Move) (blocked bool) {
	if m.Kind() == KindDraw {
		r.draw()
		return false
	}
	r.pass()
	if r.blockedByPasses() {
		return true
	}
	r.endTurn()
	return false
}
