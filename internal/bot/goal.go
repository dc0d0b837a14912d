package bot

import "dominoes/rules"

// Margin returns a seat's points in this round less the mean of its opponents',
// with the sign turned where the lowest total wins.
func Margin(t *rules.Table, seat rules.Seat) float64 {
	o := t.Options()
	lead, opponents := 0, 0
	for other := range o.Seats() {
		if !o.Allied(seat, other) {
			lead += t.Points(seat) - t.Points(other)
			opponents++
		}
	}
	if o.Game().LowestWins() {
		lead = -lead
	}
	return float64(lead) / float64(opponents)
}

// MatchStake returns a function that says what the bots add to the viewer's [Margin]
// for a way in which the round could end: a large stake if it wins or loses the match.
func MatchStake(v *rules.View) func(*rules.Table) float64 {
	g := goal{seat: v.Seat(), stake: tuningOf(v).stake}
	return g.matchBonus
}

// A goal is what a seat plays for: the round's margin, and the match when the
// round ends it.
type goal struct {
	seat        rules.Seat
	stake       float64 // what winning the match is worth, in points
	sawMatchEnd bool    // some round that was valued had ended the match
}

// worth values a finished round.
func (g *goal) worth(t *rules.Table) float64 { return Margin(t, g.seat) + g.matchBonus(t) }

// matchBonus returns the stake for winning the match alone, and nothing while it goes
// on. The losers share the cost.
func (g *goal) matchBonus(t *rules.Table) float64 {
	if g.stake == 0 || t.Status() != rules.MatchOver {
		return 0
	}
	g.sawMatchEnd = true
	sides := float64(sidesOf(t.Options()))
	return g.stake * (float64(sides*FirstPlace(t, g.seat)) - 1) / (sides - 1)
}

// FirstPlace returns a seat's share of the best total: 1 alone or with a partner,
// and less for a tie.
func FirstPlace(t *rules.Table, seat rules.Seat) float64 {
	if !t.Ahead(seat) {
		return 0
	}
	o, ahead := t.Options(), 0
	for other := range o.Seats() {
		if t.Ahead(other) {
			ahead++
		}
	}
	return float64(o.Players()/sidesOf(o)) / float64(ahead)
}

// sidesOf returns how many players or partnerships a table has.
func sidesOf(o *rules.Options) int {
	if o.Teams() {
		return o.Players() / 2
	}
	return o.Players()
}
