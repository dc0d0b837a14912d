package rules

// A Cause says what earned the points of an [Item].
type Cause uint8

// The causes of points. Each says what its item's terms are, if it has any.
const (
	CausePlay          Cause = iota + 1 // all that a side scored by counting the ends
	CauseOpponentsPips                  // terms: the pips of each opponent's hand
	CauseRoundWon                       // the fixed worth of a round
	CauseOwnPips                        // the pips left in the seat's own hand
	CauseDoubleBlank                    // the price of holding 0-0
	CauseTilesTaken                     // a point for each tile taken
)

// An Item is one line in the account of a round.
type Item struct {
	Cause Cause
	// Seat is who earned the points, which a partner shares. For [CausePlay] it
	// is the first seat of the side.
	Seat   Seat
	Points int
	// Terms are the figures whose sum the points were worked out from, in the way
	// that [Result.Scoring] names.
	Terms []int
}

// items lists what made up the points of a round that has just been given its
// award.
func (r *Round) items(scoring Scoring, winner Seat, award [MaxSeats]int16) []Item {
	var items []Item
	add := func(cause Cause, seat Seat, points int) {
		if points != 0 {
			items = append(items, Item{Cause: cause, Seat: seat, Points: points})
		}
	}
	for seat := range Seat(r.opts.sides()) {
		add(CausePlay, seat, int(r.points[seat]-award[seat]))
	}
	switch scoring {
	case ScorePips, ScoreFives:
		won := Item{Cause: CauseOpponentsPips, Seat: winner, Points: int(award[winner])}
		for seat := range r.opts.Seats() {
			if !r.opts.Allied(seat, winner) {
				won.Terms = append(won.Terms, r.hands[seat].Pips())
			}
		}
		items = append(items, won)
	case ScoreWin:
		add(CauseRoundWon, winner, int(award[winner]))
	case ScoreTaken:
		for seat := range r.opts.Seats() {
			add(CauseTilesTaken, seat, int(award[seat]))
		}
	case ScorePenalty:
		for seat := range r.opts.Seats() {
			pips := r.hands[seat].Pips()
			add(CauseOwnPips, seat, pips)
			add(CauseDoubleBlank, seat, int(award[seat])-pips)
		}
	}
	return items
}
