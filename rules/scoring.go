package rules

// An Ending says why a round is over.
type Ending uint8

// The ways in which a round ends.
const (
	WentOut       Ending = iota + 1 // a player laid their last tile
	Blocked                         // nobody could play
	LastStanding                    // all players but one were eliminated
	NoPairsLeft                     // no two of the remaining tiles make a pair
	ReachedTarget                   // a play won the match on the spot
)

// A Scoring says how the end of a round became points.
type Scoring uint8

// The ways in which the end of a round is scored.
const (
	ScoreNothing Scoring = iota // a tied block, or a match won on the spot
	ScorePips                   // the winner takes the opponents' pips
	ScoreFives                  // the winner takes a fifth of them, rounded
	ScorePenalty                // everyone takes the cost of their own hand
	ScoreTaken                  // everyone takes a point for each tile taken
	ScoreWin                    // the winner takes a fixed number of points
)

// A Result is the account of a finished round. Its slices must not be changed,
// and all but Items are indexed by seat.
type Result struct {
	Ending  Ending
	Scoring Scoring
	// Winner is who went out, was lightest in a block, was left standing or took
	// most pairs. It is NoSeat for a tie, and for a block scored by penalties.
	Winner Seat
	Hands  []TileSet // as they were at the end
	Pips   []int     // the cost of each hand
	Award  []int     // the points that the end of the round brought
	Points []int     // all the points of the round
	Totals []int     // the match totals after it
	// Items has the round's points by cause, in the order in which they were
	// earned. Those of a seat and its partner add up to the seat's Points.
	Items []Item
}

// score adds points for a seat and its partner.
func (t *Table) score(seat Seat, points int) {
	t.points[seat] += int16(points)
	if t.opts.teams {
		t.points[(seat+2)%4] += int16(points)
	}
}

// scoreNow gives the player to move points in the middle of a round.
func (r *Round) scoreNow(points int) {
	if points > 0 {
		r.score(r.turn, points)
		emit(r, Scored{r.turn, points})
	}
}

// lightest returns the winner of a blocked round: the seat with the fewest pips
// on the side with the fewest, or NoSeat if two sides tie.
func (r *Round) lightest() Seat {
	var pips [MaxSeats]int
	for seat := range r.opts.Seats() {
		pips[seat] = r.hands[seat].Pips()
	}
	if r.opts.teams {
		first := fewest([]int{pips[0] + pips[2], pips[1] + pips[3]})
		if first != NoSeat && pips[first+2] < pips[first] {
			return first + 2
		}
		return first
	}
	return fewest(pips[:r.opts.players])
}

// fewest returns the seat with the smallest count, or NoSeat if that is shared.
func fewest(counts []int) Seat {
	best, shared := 0, false
	for i := 1; i < len(counts); i++ {
		switch {
		case counts[i] < counts[best]:
			best, shared = i, false
		case counts[i] == counts[best]:
			shared = true
		}
	}
	if shared {
		return NoSeat
	}
	return Seat(best)
}

// winnerTakesPips ends a round in which the winner scores the opponents' pips,
// as they are or in fives.
func (r *Round) winnerTakesPips(ending Ending, scoring Scoring) {
	winner := r.turn
	if ending == Blocked {
		winner = r.lightest()
	}
	if winner == NoSeat {
		r.finish(ending, ScoreNothing, NoSeat, [MaxSeats]int16{})
		return
	}
	pips := 0
	for seat := range r.opts.Seats() {
		if !r.opts.Allied(seat, winner) {
			pips += r.hands[seat].Pips()
		}
	}
	if scoring == ScoreFives {
		pips = (pips + 2) / 5
	}
	r.win(ending, scoring, winner, pips)
}

// win ends a round with points for the winner's side alone.
func (r *Round) win(ending Ending, scoring Scoring, winner Seat, points int) {
	var award [MaxSeats]int16
	for seat := range r.opts.Seats() {
		if r.opts.Allied(seat, winner) {
			award[seat] = int16(points)
		}
	}
	r.finish(ending, scoring, winner, award)
}

// everyonePays ends a round in which each hand counts against its holder.
func (r *Round) everyonePays(ending Ending) {
	var award [MaxSeats]int16
	for seat := range r.opts.Seats() {
		award[seat] = int16(r.opts.HandCost(r.hands[seat]))
	}
	winner := r.turn
	if ending == Blocked {
		winner = NoSeat
	}
	r.finish(ending, ScorePenalty, winner, award)
}

// finish ends the round and adds each seat's award.
func (r *Round) finish(ending Ending, scoring Scoring, winner Seat, award [MaxSeats]int16) {
	r.turn = NoSeat
	for seat := range r.opts.players {
		r.points[seat] += award[seat]
	}
	if !r.logging() {
		return
	}
	result := Result{Ending: ending, Scoring: scoring, Winner: winner, Items: r.items(scoring, winner, award)}
	for seat := range r.opts.Seats() {
		result.Hands = append(result.Hands, r.hands[seat])
		result.Pips = append(result.Pips, r.opts.HandCost(r.hands[seat]))
		result.Award = append(result.Award, int(award[seat]))
		result.Points = append(result.Points, r.Points(seat))
		result.Totals = append(result.Totals, r.Total(seat))
	}
	emit(r, RoundEnded{result})
	switch {
	case r.Status() == MatchOver:
		emit(r, MatchEnded{r.Winners()})
	case r.targetReached():
		emit(r, TieBreak{})
	}
}
