package notes

import (
	"slices"

	"dominoes/rules"
)

// A slot is the place of one tile in an unseen hand. Facts attach to slots rather than
// to seats, because a pass says nothing of the tiles drawn after it.
type slot struct {
	seat  rules.Seat
	drawn bool
	lacks rules.Numbers // its tile shows none of these
}

// Evidence is all that the moves so far prove of the unseen hands. Its methods
// return a copy.
type evidence struct {
	unseen rules.TileSet // the tiles in those hands and in the boneyard
	slots  []slot        // oldest first
	// notDealt has the tiles that would have taken the lead.
	notDealt rules.TileSet
	misses   []miss // in the order of play
}

// A miss is a draw or a pass, which shows that a hand had no tile that fitted.
type miss struct {
	seat   rules.Seat
	wanted rules.Numbers
	move   int // counted from 1
	drew   bool
}

// dealt returns the evidence before the first move, with nil for an unseen hand.
func dealt(t *rules.Table, hands [][]rules.Tile) evidence {
	ev := evidence{unseen: t.Unplayed()}
	for seat, hand := range hands {
		ev.unseen = ev.unseen.Minus(rules.NewTileSet(hand...))
		if hand == nil {
			ev.slots = append(ev.slots, slices.Repeat([]slot{{seat: rules.Seat(seat)}}, t.Options().HandSize())...)
		}
	}
	return ev
}

// led notes a lead that had to be the best tile dealt.
func (ev evidence) led(lead rules.Tile) evidence {
	ev.notDealt = outranking(ev.unseen, lead)
	return ev
}

// outranking returns those of some tiles that would be led before another.
func outranking(tiles rules.TileSet, lead rules.Tile) (better rules.TileSet) {
	for t := range tiles.All() {
		if t.OutranksAsLead(lead) {
			better = better.With(t)
		}
	}
	return better
}

// stuck notes a draw or a pass.
func (ev evidence) stuck(seat rules.Seat, wanted rules.Numbers, move int, drew bool) evidence {
	ev.slots = slices.Clone(ev.slots)
	for i := range ev.slots {
		if ev.slots[i].seat == seat {
			ev.slots[i].lacks |= wanted
		}
	}
	if drew {
		ev.slots = append(ev.slots, slot{seat: seat, drawn: true})
	}
	ev.misses = append(slices.Clip(ev.misses), miss{seat, wanted, move, drew})
	return ev
}

// laid takes a tile from the oldest slot that could have held it, and reports whether
// there was one. A seat's newer slots allow all that its older ones do, now and after any
// later miss, so if some deal explains the notes, one with this choice does.
func (ev evidence) laid(seat rules.Seat, t rules.Tile) (evidence, bool) {
	i := slices.IndexFunc(ev.slots, func(s slot) bool { return s.seat == seat && ev.allowed(s).Has(t) })
	if i >= 0 {
		ev.slots, ev.unseen = slices.Concat(ev.slots[:i], ev.slots[i+1:]), ev.unseen.Without(t)
	}
	return ev, i >= 0
}

// allowed returns the tiles that could be in a slot.
func (ev evidence) allowed(s slot) rules.TileSet {
	tiles := ev.unseen.Minus(ev.unseen.Showing(s.lacks))
	if !s.drawn {
		tiles = tiles.Minus(ev.notDealt)
	}
	return tiles
}

// A shortage proves that no deal fits: some slots outnumber the tiles that any of
// them could hold. By Hall's theorem there is one whenever no deal does.
type shortage struct {
	slots []slot
	tiles rules.TileSet
}

// shortage builds a deal, a tile for each slot, and returns nil if that can be done.
// The boneyard takes any tile, so it needs no slots.
func (ev evidence) shortage() *shortage {
	m := matching{allowed: make([]rules.TileSet, len(ev.slots))}
	for i, s := range ev.slots {
		m.allowed[i] = ev.allowed(s)
	}
	for i := range ev.slots {
		if m.tried = (rules.TileSet{}); m.fill(i) {
			continue
		}
		short := &shortage{tiles: m.tried}
		for j, s := range ev.slots {
			if m.allowed[j].Minus(m.tried).IsEmpty() {
				short.slots = append(short.slots, s)
			}
		}
		return short
	}
	return nil
}

// A matching gives slots tiles of their own, as in bipartite matching.
type matching struct {
	allowed []rules.TileSet // by slot
	taken   rules.TileSet
	holder  [rules.MaxTiles]int // the slot of each tile taken
	tried   rules.TileSet       // in the search for one slot's tile
}

// fill gives a slot a free tile, or else the tile of a slot that can be filled anew:
// an augmenting path.
func (m *matching) fill(slot int) bool {
	for t := range m.allowed[slot].Minus(m.taken).All() {
		m.taken, m.holder[t] = m.taken.With(t), slot
		return true
	}
	for t := range m.allowed[slot].All() {
		if m.tried.Has(t) {
			continue
		}
		if m.tried = m.tried.With(t); m.fill(m.holder[t]) {
			m.holder[t] = slot
			return true
		}
	}
	return false
}
