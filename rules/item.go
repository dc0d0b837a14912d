package rules

import "slices"

// A Cause says what earned the points of an [Item].
type Cause uint8

// The causes of points. Each says what its item's terms are, if it has any.
const (
	CausePlay           Cause = iota + 1 // all that a side scored by counting the ends
	CauseOpponentsPips                   // terms: the pips of each opponent's hand
	CauseRoundWon                        // the fixed worth of a round
	CauseOwnPips                         // the pips left in the seat's own hand
	CauseDoubleBlank                     // the price of holding 0-0
	CauseTilesTaken                      // a point for each tile taken
	CauseAllPips                         // terms: those, and any in the winning side's hands, by seat
	CausePipDifference                   // terms: as for CauseAllPips, with the winning side's negative
	CauseFirstPass                       // the starter's double made the next player pass
	CauseFirstPassTwice                  // the same with any other lead, which is worth twice as much
	CauseAllPass                         // laying a tile after everyone else has passed
	CauseCapicua                         // going out with a tile that fits both ends
	CauseChuchazo                        // going out with 0-0
	CausePrize                           // winning one of the first rounds
	CauseLove                            // the loss of a side's whole total, once no side is on 0
)

// An Item is one line in the account of a round.
type Item struct {
	Cause Cause
	// Seat is who earned the points, which a partner shares. For [CausePlay] and
	// [CauseLove] it is the first seat of the side.
	Seat   Seat
	Points int
	// Terms are the figures whose sum the points were worked out from, in the way
	// that [Result.Scoring] names. For a bonus they are what it brought each time.
	Terms []int
}

// itemsOfPlay lists the points of a round whose end has yet to be scored.
func (t *Table) itemsOfPlay() []Item {
	var items []Item
	for seat := range Seat(t.opts.sides()) {
		if t.opts.Has(TraitCount) && t.Points(seat) > 0 {
			items = append(items, Item{Cause: CausePlay, Seat: seat, Points: t.Points(seat)})
		}
	}
	for i, cause := range bonusCauses {
		for seat, counts := range t.bonuses {
			if each, times := t.opts.bonus(cause), int(counts[i]); times > 0 {
				items = append(items, Item{cause, Seat(seat), each * times, slices.Repeat([]int{each}, times)})
			}
		}
	}
	return items
}
