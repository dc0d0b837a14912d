package rules

// costs holds what is left in each hand, as [Options.HandCost] counts it.
type costs [MaxSeats]int

// A takings says what the winner of a round scores.
type takings uint8

const (
	takeOpponents  takings = iota // their pips
	takeAll                       // the pips in every hand
	takeDifference                // the opponents' pips less the winning side's
	takeRound                     // one point
)

// prizes are what the winners of the first rounds add, with prizes=yes.
var prizes = [...]int{100, 75, 50, 25}

// score adds points for a seat and its partner.
func (t *Table) score(seat Seat, points int) {
	t.points[seat] += int32(points)
	if t.opts.teams {
		t.points[(seat+2)%4] += int32(points)
	}
}

// scoreNow gives the player to move points in the middle of a round.
func (r *Round) scoreNow(points int) {
	if points > 0 {
		r.score(r.turn, points)
		emit(r, Scored{r.turn, points})
	}
}

// wonMidPlay reports whether the player to move has just won the match.
func (t *Table) wonMidPlay() bool { return t.opts.game.winsMidPlay && t.Total(t.turn) >= t.opts.target }

// An account scores the end of a round. It looks at the tiles themselves only
// where a rule names one, so that it serves a [Tally] as it does a [Round].
type account struct {
	*Round
	left  costs
	items []Item // kept only while logging
}

// end finishes the round. Unless it is blocked or out of pairs, the player to
// move has won it.
func (r *Round) end(ending Ending) {
	a := account{Round: r}
	for seat := range r.opts.players {
		a.left[seat] = r.opts.HandCost(r.hands[seat])
	}
	a.settle(ending)
}

// settle finds the winner, pays what the end of the round brings, and reports it.
func (a *account) settle(ending Ending) {
	scoring, winner, verdict := a.opts.game.scoring, a.turn, NoVerdict
	switch {
	case ending == NoPairsLeft:
		winner = a.tookMost()
	case ending == ReachedTarget:
		scoring = ScoreNothing
	case ending == Blocked && scoring == ScorePenalty:
		winner = NoSeat
	case ending == Blocked && a.blockUnseen():
		winner, scoring = NoSeat, ScoreNothing
	case ending == Blocked:
		if winner, verdict = a.judgeBlock(); winner == NoSeat {
			scoring = ScoreNothing
		}
	}
	if scoring == ScorePips && a.opts.takings == takeRound {
		scoring = ScoreWin
	}
	if a.logging() {
		a.items = a.itemsOfPlay()
	}
	played := a.points
	a.award(scoring, winner)
	if a.opts.prizes && winner != NoSeat && a.round <= len(prizes) {
		a.pay(CausePrize, winner, prizes[a.round-1])
	}
	broken := a.opts.love && a.breakLove()
	a.turn, a.undecided = NoSeat, a.unseen != 0 && a.inDoubt(ending, scoring, winner)
	if a.logging() {
		a.announce(Result{Ending: ending, Scoring: scoring, Winner: winner, Verdict: verdict}, played, broken)
	}
}

// pay gives points to a seat's side, and lists them unless there are none.
func (a *account) pay(cause Cause, seat Seat, points int) {
	a.score(seat, points)
	if a.logging() && points != 0 {
		a.items = append(a.items, Item{Cause: cause, Seat: seat, Points: points})
	}
}

// award pays for the round itself, in the game's own way.
func (a *account) award(scoring Scoring, winner Seat) {
	switch scoring {
	case ScorePips, ScoreFives:
		a.awardPips(scoring, winner)
	case ScoreWin:
		a.pay(CauseRoundWon, winner, 1)
	case ScoreTaken:
		for seat := range a.opts.Seats() {
			a.pay(CauseTilesTaken, seat, a.Held(seat))
		}
	case ScorePenalty:
		for seat := range a.opts.Seats() {
			blank := 0
			if a.hands[seat].Has(doubleBlank) {
				blank = a.opts.doubleBlank
			}
			a.pay(CauseOwnPips, seat, a.left[seat]-blank)
			a.pay(CauseDoubleBlank, seat, blank)
		}
	}
}

// awardPips gives the winner the pips that the table plays for, as they are or in
// fives. They are listed even when they come to nothing.
func (a *account) awardPips(scoring Scoring, winner Seat) {
	item, own := Item{Cause: CauseOpponentsPips, Seat: winner}, 0 // own weighs the winning side's pips.
	switch a.opts.takings {
	case takeAll:
		item.Cause, own = CauseAllPips, 1
	case takeDifference:
		item.Cause, own = CausePipDifference, -1
	}
	for seat := range a.opts.Seats() {
		term := a.left[seat]
		if a.opts.Allied(seat, winner) {
			if term *= own; term == 0 {
				continue
			}
		}
		item.Points += term
		if a.logging() {
			item.Terms = append(item.Terms, term)
		}
	}
	item.Points = max(item.Points, 0)
	if scoring == ScoreFives {
		item.Points = (item.Points + 2) / 5 * a.opts.perFive
	}
	a.score(winner, item.Points)
	if a.logging() {
		a.items = append(a.items, item)
	}
}

// tookMost returns the seat with the most tiles, or NoSeat if that is shared.
func (t *Table) tookMost() Seat {
	var fewer costs
	for seat := range t.opts.Seats() {
		fewer[seat] = -t.Held(seat)
	}
	return lowest(fewer[:t.opts.players]).only()
}

// breakLove returns every total to 0 if no side is still there, and reports
// whether it did.
func (a *account) breakLove() bool {
	for seat := range a.opts.Seats() {
		if a.Total(seat) == 0 {
			return false
		}
	}
	for seat := range Seat(a.opts.sides()) {
		a.pay(CauseLove, seat, -a.Total(seat))
	}
	return true
}

// WonToLove reports whether, with love=yes, a side has won the match by reaching
// the target with all its opponents on 0.
func (t *Table) WonToLove() bool {
	scorers := 0
	for seat := range Seat(t.opts.sides()) {
		if t.Total(seat) > 0 {
			scorers++
		}
	}
	return t.opts.love && t.Winners() != nil && scorers == 1 && t.targetReached()
}

// announce completes a result and reports it, with what it means for the match.
// played has the points that were scored before the end of the round.
func (a *account) announce(result Result, played [MaxSeats]int32, loveBroken bool) {
	result.Items = a.items
	for seat := range a.opts.Seats() {
		result.Hands = append(result.Hands, a.hands[seat])
		result.Pips = append(result.Pips, a.left[seat])
		result.Award = append(result.Award, a.Points(seat)-int(played[seat]))
		result.Points = append(result.Points, a.Points(seat))
		result.Totals = append(result.Totals, a.Total(seat))
		if a.stillUnseen().has(seat) {
			result.Unseen = append(result.Unseen, seat)
		}
	}
	emit(a.Round, RoundEnded{result})
	switch {
	case loveBroken:
		emit(a.Round, LoveBroken{})
	case a.WonToLove():
		emit(a.Round, WonToLove{a.Total(a.Winners()[0])})
	}
	switch {
	case a.undecided:
	case a.Status() == MatchOver:
		emit(a.Round, MatchEnded{a.Winners()})
	case a.targetReached():
		emit(a.Round, TieBreak{})
	}
}
