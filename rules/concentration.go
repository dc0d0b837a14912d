package rules

// Concentration is a game of memory: turn up two tiles, and keep them if their
// pips total twelve.
var Concentration = register(&Game{
	place:    4,
	name:     "concentration",
	title:    "Concentration",
	pitch:    "Remember the face-down tiles, and find two that make twelve.",
	minSeats: 2, maxSeats: 6, usualSeats: 2,
	traits: []Trait{TraitPairs},
	options: []Option{
		targetOption, roundsOption, setOption(6, 9),
		numbered(OptionTotal, func(h *house) *int { return &h.total }, 12, 18).settles(QuestionTurn).
			when(func(o *Options) bool { return o.set == 9 }),
		yesNo(OptionAgain, func(h *house) *bool { return &h.again }).settles(QuestionTurn),
	},
	defaults: func(int) house {
		return house{target: 50, set: 6, total: 12, opening: openRotation, drawing: drawNever}
	},
	common: func(_ int, chosen *house) []Setting {
		if chosen.set == 9 {
			return []Setting{{OptionAgain, "yes"}, {OptionTotal, "18"}}
		}
		return []Setting{{OptionAgain, "yes"}}
	},
	variant: &concentration{},
	scoring: ScoreTaken,
})

type concentration struct{ onGrid }

func (c *concentration) apply(r *Round, m Move) {
	g, cell := &r.grid, m.Cell()
	tile := r.pile[g.index(cell)]
	g.down &^= 1 << g.index(cell)
	emit(r, TurnedUp{r.turn, cell, tile})
	if !g.showing {
		g.showing, g.upCell, g.upTile = true, cell, tile
		return
	}

	cells, tiles := [2]Cell{g.upCell, cell}, [2]Tile{g.upTile, tile}
	g.showing, g.upCell, g.upTile = false, 0, 0
	if tiles[0].Pips()+tiles[1].Pips() != r.opts.total {
		g.down |= 1<<g.index(cells[0]) | 1<<g.index(cells[1])
		r.pile[g.index(cells[0])] = tiles[0] // A filled round has not placed it yet.
		emit(r, Missed{r.turn, cells, tiles})
		r.endTurn()
		return
	}

	for _, t := range tiles {
		r.give(t)
		r.played = r.played.With(t)
	}
	emit(r, Paired{r.turn, cells, tiles})
	switch {
	case !c.pairLeft(&r.Table):
		r.end(NoPairsLeft)
	case !r.opts.again:
		r.endTurn()
	}
}

// pairLeft reports whether any two tiles in the grid make a pair.
func (*concentration) pairLeft(t *Table) bool {
	var seen uint64 // a bit for each sum of pips
	for tile := range t.Unplayed().All() {
		if partner := t.opts.total - tile.Pips(); partner >= 0 && seen>>partner&1 != 0 {
			return true
		}
		seen |= 1 << tile.Pips()
	}
	return false
}
