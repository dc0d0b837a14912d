package audit

import (
	"maps"
	"slices"

	"dominoes/rules"
)

// A grid is the truth about the face-down tiles, found by turning each up in the engine.
type grid struct {
	tiles map[rules.Cell]rules.Tile
	seen  map[rules.Cell]bool
	// mates are the tiles that would give a pair now: the one that is up, or else all seen.
	mates map[rules.Cell]rules.Tile
	total int
}

func gridOf(w *witness) grid {
	g := grid{map[rules.Cell]rules.Tile{}, map[rules.Cell]bool{}, map[rules.Cell]rules.Tile{}, w.opts.PairTotal()}
	for _, m := range w.before.Moves(nil) {
		r := w.before
		events, _ := r.Play(m)
		g.tiles[m.Cell()] = eventsOf[rules.TurnedUp](events)[0].Tile
	}
	for _, e := range eventsOf[rules.TurnedUp](w.view.History()) {
		if _, down := g.tiles[e.Cell]; down {
			g.seen[e.Cell], g.mates[e.Cell] = true, e.Tile
		}
	}
	if cell, tile, ok := w.before.Grid().Up(); ok {
		g.mates = map[rules.Cell]rules.Tile{cell: tile}
	}
	return g
}

func (g grid) pairs(cell rules.Cell, among map[rules.Cell]rules.Tile) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(among)), func(c rules.Cell) bool {
		return c != cell && g.tiles[cell].Pips()+among[c].Pips() == g.total
	})
}

// odds counts the new tiles: all, those that give a pair, and those that would only show one.
func (g grid) odds() (all, ours, theirs int) {
	seen := maps.Clone(g.tiles)
	maps.DeleteFunc(seen, func(c rules.Cell, _ rules.Tile) bool { return !g.seen[c] })
	for cell := range g.tiles {
		if g.seen[cell] {
			continue
		}
		if all++; g.pairs(cell, g.mates) {
			ours++
		} else if g.pairs(cell, seen) {
			theirs++
		}
	}
	return all, ours, theirs
}

func isSeenAndUnpaired(w *witness, _ filling) bool {
	g := gridOf(w)
	return g.seen[w.move.Cell()] && !g.pairs(w.move.Cell(), g.mates)
}

var ofGrid = map[string]test{
	`is the <tile>, and makes <y> with the <mate> on <text>`: func(w *witness, f filling) bool {
		g, cell := gridOf(w), w.move.Cell()
		maps.DeleteFunc(g.mates, func(c rules.Cell, tile rules.Tile) bool { return c.String() != f["text"] || tile.String() != f["mate"] })
		return g.seen[cell] && g.tiles[cell] == f.tile() && g.total == f.int("y") && g.pairs(cell, g.mates)
	},
	"has been seen, and makes no pair that you know of": isSeenAndUnpaired,
	"has been seen, so it shows <seat> nothing":         isSeenAndUnpaired,
	"is new, but sure to give you a pair": func(w *witness, _ filling) bool {
		g := gridOf(w)
		all, ours, _ := g.odds()
		return !g.seen[w.move.Cell()] && ours == all
	},
	"is new, and cannot give you a pair, but is sure to show <seat> one": func(w *witness, _ filling) bool {
		g := gridOf(w)
		all, _, theirs := g.odds()
		return !g.seen[w.move.Cell()] && theirs == all
	},
	`is new, (?:and cannot give you a pair(?: that you know of)?|with <count> chances? in <y> of giving you a pair)` +
		`(?:(?:, but has <x> chances? in <y>| and <x>) of showing <seat> one)?`: func(w *witness, f filling) bool {
		g := gridOf(w)
		all, ours, theirs := g.odds()
		return !g.seen[w.move.Cell()] && ours == f.count() && theirs == f.int("x") && (f["y"] == "" || all == f.int("y"))
	},
}
