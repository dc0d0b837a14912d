package coach

import (
	"fmt"

	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about a grid of face-down tiles.

func (p *position) pairs(a, b rules.Tile) bool { return a.Pips()+b.Pips() == p.opts.PairTotal() }

// knownMate returns a tile that pairs with one that has been seen: the tile
// that is up or, at the start of a turn, another that has been seen.
func (p *position) knownMate(of rules.Cell) (rules.Cell, rules.Tile, bool) {
	tile, known := p.seen[of]
	if cell, up, ok := p.view.Grid().Up(); ok {
		return cell, up, known && p.pairs(tile, up)
	}
	for cell := range p.view.Grid().Cells() {
		if other, ok := p.seen[cell]; known && ok && cell != of && p.pairs(tile, other) {
			return cell, other, true
		}
	}
	return 0, 0, false
}

// knownPair says that a tile has been seen, and so has one that pairs with it.
type knownPair struct {
	yesOrNo
	tile, mate rules.Tile
	cell       rules.Cell // the mate's
}

func findKnownPair(o *outcome) fact {
	if cell, mate, ok := o.knownMate(o.move.Cell()); ok {
		return knownPair{tile: o.seen[o.move.Cell()], mate: mate, cell: cell}
	}
	return nil
}

func (f knownPair) clause(words.Cast) string {
	return fmt.Sprintf("is the %s, and makes %d with the %s on %s", f.tile, f.tile.Pips()+f.mate.Pips(), f.mate, f.cell)
}

// chanceOfPair says that a tile has never been seen, and how many such tiles
// would make a pair this turn for certain.
type chanceOfPair struct {
	good, of int
	second   bool // a tile is up, and only its mates are good
}

func findChanceOfPair(o *outcome) fact {
	if _, known := o.seen[o.move.Cell()]; known {
		return nil
	}
	var seen rules.TileSet
	for _, tile := range o.seen {
		seen = seen.With(tile)
	}
	fresh := o.unseen.Minus(seen)
	_, up, second := o.view.Grid().Up()
	if second {
		seen = rules.NewTileSet(up)
	}
	f := chanceOfPair{of: fresh.Len(), second: second}
	for tile := range fresh.All() {
		for other := range seen.All() {
			if o.pairs(tile, other) {
				f.good++
				break
			}
		}
	}
	return f
}

func (f chanceOfPair) strength() int { return f.good }

func (f chanceOfPair) clause(words.Cast) string {
	mate := "a tile that you have seen"
	if f.second {
		mate = "the tile that is up"
	}
	switch f.good {
	case 0:
		return "has not been seen yet, so you learn a tile"
	case f.of:
		return "has not been seen yet, but is sure to pair with " + mate
	default:
		return fmt.Sprintf("has not been seen yet, and has %s in %d of pairing with %s", words.Count(f.good, "chance"), f.of, mate)
	}
}

// showsNothingNew says that a tile has been seen before, and is in no known pair.
type showsNothingNew struct{ yesOrNo }

func findShowsNothingNew(o *outcome) fact {
	_, known := o.seen[o.move.Cell()]
	if _, _, paired := o.knownMate(o.move.Cell()); known && !paired {
		return showsNothingNew{}
	}
	return nil
}

func (showsNothingNew) clause(words.Cast) string {
	return "has been seen already, so it shows the others nothing new"
}
