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
