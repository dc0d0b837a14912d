package choice

import (
	"slices"

	"dominoes/rules"
)

// An effect is all that a move changes which can matter to the rest of the round.
type effect struct {
	kind  rules.MoveKind
	tile  rules.Tile
	gain  int
	table string // what is left, in a form of its shape's own; empty if the round is over
}

// effects returns a function that gives the effect of each legal move of a view.
func effects(v *rules.View) func(rules.Move) effect {
	shape := v.Options().Game().Shape()
	if shape == rules.ShapeGrid {
		seen := Seen(v)
		return func(m rules.Move) effect {
			if tile, ok := seen[m.Cell()]; ok {
				return effect{table: string(rune(tile.Pips()))} // Only pips make a pair.
			}
			return effect{}
		}
	}
	before := anyRound(v)
	return func(m rules.Move) effect {
		e := effect{kind: m.Kind()}
		if !m.Lays() {
			return e
		}
		after := before
		after.Apply(m)
		switch e.tile, e.gain = m.Tile(), v.Gain(m); {
		case after.Over():
		case shape == rules.ShapeLayout:
			e.table = ends(&after.Table)
		case shape == rules.ShapeTower:
			e.table = top(after.Tower())
		default:
			e.table = m.String() // No two trains are alike, as each closes for its own owner.
		}
		return e
	}
}

// ends describes a layout's ends, in whatever order they lie. One that no tile is left
// for matters only to the count.
func ends(t *rules.Table) string {
	var places []rune
	counted, dead := t.Options().Has(rules.TraitCount), 0
	for end := range t.Layout().Ends() {
		worth := 0
		if counted && end.Counts {
			if worth = end.Number; end.Tile.IsDouble() {
				worth = end.Tile.Pips()
			}
		}
		switch {
		case t.Unplayed().Suit(end.Number).IsEmpty():
			dead += worth
		case counted && end.Counts:
			places = append(places, rune(end.Free<<10|worth<<4|end.Number))
		default:
			places = append(places, slices.Repeat([]rune{rune(end.Number)}, end.Free)...)
		}
	}
	slices.Sort(places)
	return string(append(places, rune(dead)))
}

// top describes the cells of a tower that are still in play, the same from whichever
// side it is seen.
func top(w *rules.Tower) string {
	const size, last = rules.TowerSize, rules.TowerSize - 1
	var cells [size][size]byte
	for c := range w.Cells() {
		if w.SlotsLeft() > 0 || !w.IsCutOff(c) {
			cells[c.Row()][c.Column()] = byte(1 + w.Height(c)<<3 + w.Number(c))
		}
	}
	views := 8
	if w.SlotsLeft() > 0 {
		views = 4 // The foundation's slots lie across, so it has no quarter turns.
	}
	var descriptions []string
	for view := range views {
		var seen [size * size]byte
		for i := range seen {
			row, column := i/size, i%size
			if view&1 != 0 {
				row = last - row
			}
			if view&2 != 0 {
				column = last - column
			}
			if view&4 != 0 {
				row, column = column, row
			}
			seen[i] = cells[row][column]
		}
		descriptions = append(descriptions, string(seen[:]))
	}
	return slices.Min(descriptions)
}
