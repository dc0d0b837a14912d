package words

import (
	"fmt"
	"slices"

	"dominoes/rules"
)

// An Account explains the end of a round.
type Account struct {
	Why    string // how it ended
	Points string // the arithmetic that turned that into points
}

// Result explains the end of a round.
func (c Cast) Result(o *rules.Options, r rules.Result) Account {
	return Account{Why: c.ending(o, r), Points: c.points(o, r)}
}

func (c Cast) ending(o *rules.Options, r rules.Result) string {
	switch r.Ending {
	case rules.WentOut:
		return c.subject(r.Winner) + " went out."
	case rules.LastStanding:
		return "Everyone else is eliminated."
	case rules.ReachedTarget:
		return fmt.Sprintf("%s reached %d, which wins at once.", c.subject(r.Winner), o.Target())
	case rules.NoPairsLeft:
		if r.Winner == rules.NoSeat {
			return "No pair is left, and the round is tied."
		}
		return "No pair is left. " + c.subject(r.Winner) + " took the most."
	}
	const why = "Blocked: everyone passed in a row."
	switch {
	case r.Scoring == rules.ScorePenalty:
		return "Blocked: the boneyard is empty and nobody can play."
	case r.Winner == rules.NoSeat:
		return why + " The fewest pips are tied."
	default:
		return why + " " + c.do(side(o, r.Winner), "hold") + " the fewest pips."
	}
}

func (c Cast) points(o *rules.Options, r rules.Result) string {
	switch r.Scoring {
	case rules.ScoreNothing:
		if r.Ending == rules.ReachedTarget {
			return "The tiles left in hand do not count."
		}
		return "Nobody scores."
	case rules.ScoreTaken:
		return "Each tile taken scores a point."
	case rules.ScorePenalty:
		if blank, ok := item(r, rules.CauseDoubleBlank); ok {
			return fmt.Sprintf("Pips left in a hand count against its owner, and 0-0 costs %d.", blank.Points)
		}
		return "Pips left in a hand count against its owner."
	}

	scores, award := c.do(side(o, r.Winner), "score"), r.Award[r.Winner]
	pips, _ := item(r, rules.CauseOpponentsPips)
	switch r.Scoring {
	case rules.ScorePips:
		return fmt.Sprintf("%s the opponents' pips: %s.", scores, Sum(pips.Terms))
	case rules.ScoreFives:
		fifth := fmt.Sprintf("The opponents' pips come to %s. %s a fifth of that, rounded: %d", Sum(pips.Terms), scores, award)
		if played := r.Points[r.Winner] - award; played > 0 {
			fifth += fmt.Sprintf(", on top of %d from play", played)
		}
		return fifth + "."
	default:
		return fmt.Sprintf("%s %s.", scores, Count(award, "point"))
	}
}

// item returns the first item of a result that has a cause.
func item(r rules.Result, cause rules.Cause) (rules.Item, bool) {
	i := slices.IndexFunc(r.Items, func(item rules.Item) bool { return item.Cause == cause })
	if i < 0 {
		return rules.Item{}, false
	}
	return r.Items[i], true
}

// Cost says what a seat's last hand came to: "14 pips", or "8 + 50" with a double
// blank that has a price.
func Cost(r rules.Result, seat rules.Seat) string {
	pips := r.Hands[seat].Pips()
	if price := r.Pips[seat] - pips; price > 0 {
		return fmt.Sprintf("%d + %d", pips, price)
	}
	return Count(pips, "pip")
}

// side returns a seat and its partner, if it has one.
func side(o *rules.Options, seat rules.Seat) []rules.Seat {
	var seats []rules.Seat
	for other := range o.Seats() {
		if o.Allied(seat, other) {
			seats = append(seats, other)
		}
	}
	return seats
}

// Standing says where the match stands after a round: who has won it, or that a
// tie needs another. It is empty while the match simply goes on.
func (c Cast) Standing(t *rules.Table) string {
	winners := t.Winners()
	switch {
	case len(winners) == 0:
		for seat := range t.Options().Seats() {
			if target := t.Options().Target(); target > 0 && t.Total(seat) >= target {
				return "First place is tied, so another round is played."
			}
		}
		return ""
	case len(winners) > len(side(t.Options(), winners[0])):
		return fmt.Sprintf("%s the win, with %d each.", c.do(winners, "share"), t.Total(winners[0]))
	default:
		return fmt.Sprintf("%s the match with %s!", c.do(winners, "win"), Count(t.Total(winners[0]), "point"))
	}
}

// Goal says what ends a match, like "first to 100".
func Goal(o *rules.Options) string {
	byRounds := o.Has(rules.TraitRoundsWon)
	switch {
	case o.LastRound() == 1, byRounds && o.Target() == 1:
		return "one round"
	case o.Target() == 0 && o.Game().LowestWins():
		return "lowest wins after " + Count(o.LastRound(), "round")
	case o.Target() == 0, byRounds && o.LastRound() > 0 && o.Target() >= o.LastRound():
		return Count(o.LastRound(), "round")
	}
	goal := fmt.Sprintf("first to %d", o.Target())
	if byRounds {
		goal += " wins"
	} else if o.Game().LowestWins() {
		goal = fmt.Sprintf("lowest wins when anyone reaches %d", o.Target())
	}
	if o.LastRound() > 0 {
		goal += ", at most " + Count(o.LastRound(), "round")
	}
	return goal
}
