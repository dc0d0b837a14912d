package rules

import "math/bits"

// Skyscraper stacks tiles on a board of four cells by four. A player who cannot
// place one is eliminated, and the last one left wins the round.
var Skyscraper = register(&Game{
	place:    1,
	name:     "skyscraper",
	title:    "Skyscraper",
	pitch:    "Stack tiles into a tower until only you can still build.",
	minSeats: 2, maxSeats: 4, usualSeats: 2,
	traits:  []Trait{TraitHands, TraitRefill, TraitElimination, TraitRoundsWon},
	options: []Option{targetOption, roundsOption, handOption(4)},
	defaults: func(int) house {
		return house{target: 1, set: 6, twoSets: true, hand: 10, opening: openRotation}
	},
	common:  func(int, *house) []Setting { return []Setting{{OptionTarget, "2"}} },
	variant: &skyscraper{},
	scoring: ScoreWin,
})

type skyscraper struct{ onTower }

func (s *skyscraper) apply(r *Round, m Move) {
	w := &r.tower
	if m.Kind() == KindPass {
		r.pass()
		w.eliminated |= 1 << r.turn
		emit(r, Eliminated{r.turn})
	} else {
		s.build(r, m)
	}
	for r.endTurn(); w.Eliminated(r.turn); {
		r.endTurn()
	}
	if bits.OnesCount8(w.eliminated) == r.opts.players-1 {
		r.end(LastStanding)
	}
}

// build stacks a tile and draws its replacement.
func (s *skyscraper) build(r *Round, m Move) {
	r.lay(m)
	if r.logging() {
		s.announce(r, m)
	}
	r.tower.place(m)
	if r.stock > 0 {
		emit(r, Drew{Seat: r.turn, Tile: r.takeTop(), Refill: true})
	}
}

// announce reports what a tile that is about to be placed does to the board.
func (*skyscraper) announce(r *Round, m Move) {
	after := r.tower
	after.place(m)
	if r.tower.SlotsLeft() == 1 {
		emit(r, FoundationLaid{})
	}
	var cut []Cell
	for c := range after.Cells() {
		if after.IsCutOff(c) && !r.tower.IsCutOff(c) {
			cut = append(cut, c)
		}
	}
	if cut != nil {
		emit(r, CutOff{cut})
	}
}
