package words

import (
	"fmt"

	"dominoes/rules"
)

// An Account explains the end of a round.
type Account struct {
	Why    string // how it ended
	Points string // the arithmetic that turned that into points
}

// Result explains the end of a round.
func (c Cast) Result(o *rules.Options, r rules.Result) Account {
	e := roundEnd{c, o, r}
	return Account{Why: e.ending(), Points: e.points()}
}

// A roundEnd words one result.
type roundEnd struct {
	Cast
	terms *rules.Options
	round rules.Result
}

func (e roundEnd) ending() string {
	switch e.round.Ending {
	case rules.WentOut:
		return e.subject(e.round.Winner) + " went out."
	case rules.LastStanding:
		return "Everyone else is eliminated."
	case rules.ReachedTarget:
		return fmt.Sprintf("%s reached %d, which wins at once.", e.subject(e.round.Winner), e.terms.Target())
	case rules.NoPairsLeft:
		if e.round.Winner == rules.NoSeat {
			return "No pair is left, and the round is tied."
		}
		return "No pair is left. " + e.subject(e.round.Winner) + " took the most."
	}
	const why = "Blocked: everyone passed in a row. "
	if e.round.Scoring == rules.ScorePenalty {
		return "Blocked: the boneyard is empty and nobody can play."
	}
	if e.round.Winner == rules.NoSeat && e.round.Unseen != nil {
		return why + "Who won it depends on tiles that were not seen."
	}
	return why + e.verdict()
}

// verdict says who won a blocked round, and by what rule.
func (e roundEnd) verdict() string {
	const tied = "The fewest pips are tied"
	switch e.round.Verdict {
	case rules.NoVerdict:
		return tied + "."
	case rules.LightestHand:
		return e.does(e.round.Winner, "hold") + " the lightest hand."
	case rules.CloserLighter:
		next := rules.Seat((int(e.round.Winner) + 1) % e.terms.Players())
		return fmt.Sprintf("%s laid the last tile, and held no more pips than the next player: %d to %d.",
			e.subject(e.round.Winner), e.round.Pips[e.round.Winner], e.round.Pips[next])
	case rules.CloserBeaten:
		closer := rules.Seat((int(e.round.Winner) + e.terms.Players() - 1) % e.terms.Players())
		return fmt.Sprintf("%s laid the last tile, but held more pips than the next player: %d to %d.",
			e.subject(closer), e.round.Pips[closer], e.round.Pips[e.round.Winner])
	case rules.TieLightestTile:
		return fmt.Sprintf("%s, and %s held the lightest tile.", tied, e.object(e.round.Winner))
	case rules.TieFromStarter:
		return fmt.Sprintf("%s, and %s came first in play.", tied, e.object(e.round.Winner))
	default:
		return e.do(side(e.terms, e.round.Winner), "hold") + " the fewest pips."
	}
}

// Cost says what a seat's last hand came to: "14 pips", or "8 + 50" with a double
// blank that has a price.
func Cost(r rules.Result, seat rules.Seat) string {
	if blank, ok := item(r, rules.CauseDoubleBlank); ok && blank.Seat == seat {
		return fmt.Sprintf("%d + %d", r.Pips[seat]-blank.Points, blank.Points)
	}
	return Count(r.Pips[seat], "pip")
}

// Sides returns the seats of each side.
func Sides(o *rules.Options) (sides [][]rules.Seat) {
	for seat := range o.Seats() {
		if seats := side(o, seat); seats[0] == seat {
			sides = append(sides, seats)
		}
	}
	return sides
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
	case len(winners) == 0 && t.Status() == rules.MatchOver:
		return "The match is over, and tiles that were not seen decide it."
	case len(winners) == 0:
		for seat := range t.Options().Seats() {
			if target := t.Options().Target(); target > 0 && t.Total(seat) >= target && tied(t) {
				return "First place is tied, so another round is played."
			}
		}
		return ""
	case len(winners) > len(side(t.Options(), winners[0])):
		return fmt.Sprintf("%s the win, with %d each.", c.do(winners, "share"), t.Total(winners[0]))
	case t.WonToLove():
		return fmt.Sprintf("%s the match, %d to love!", c.do(winners, "win"), t.Total(winners[0]))
	default:
		return fmt.Sprintf("%s the match with %s!", c.do(winners, "win"), Count(t.Total(winners[0]), "point"))
	}
}

// isOneRound reports whether a match always ends with its first round.
func isOneRound(o *rules.Options) bool {
	alwaysWon := o.Has(rules.TraitElimination) // so that every round brings the target nearer
	return o.LastRound() == 1 || alwaysWon && o.Target() == 1
}

// RoundAndGoal says how far a match has come and what ends it, like "round 3" and
// "first to 100". The only round of a match has no number.
func RoundAndGoal(t *rules.Table) []string {
	if isOneRound(t.Options()) {
		return []string{Goal(t.Options())}
	}
	return []string{fmt.Sprint("round ", t.Round()), Goal(t.Options())}
}

// tied reports whether opponents share first place.
func tied(t *rules.Table) bool {
	ahead := 0
	for _, side := range Sides(t.Options()) {
		if t.Ahead(side[0]) {
			ahead++
		}
	}
	return ahead > 1
}

// Goal says what ends a match, like "first to 100".
func Goal(o *rules.Options) string {
	byRounds := o.Has(rules.TraitRoundsWon)
	switch {
	case isOneRound(o):
		return "one round"
	case o.Target() == 0 && o.Game().LowestWins():
		return "lowest wins after " + Count(o.LastRound(), "round")
	case o.Target() == 0, byRounds && o.LastRound() > 0 && o.Target() >= o.LastRound():
		return Count(o.LastRound(), "round")
	}
	goal := fmt.Sprintf("first to %d", o.Target())
	if byRounds {
		goal = "first to " + Count(o.Target(), "win")
	} else if o.Game().LowestWins() {
		goal = fmt.Sprintf("lowest wins when anyone reaches %d", o.Target())
	}
	if o.Value(rules.OptionLove) == "yes" {
		goal += " while a rival has none"
	}
	if o.LastRound() > 0 {
		goal += ", at most " + Count(o.LastRound(), "round")
	}
	return goal
}
