package bot

import (
	"dominoes/internal/bot/belief"
	"dominoes/rules"
)

// mostSupportive returns, of the best candidate and those that are level with it, the one
// that does most for the player's partner.
func (s *search) mostSupportive(candidates []*candidate, best *candidate) *candidate {
	if !s.view.Options().Teams() {
		return best
	}
	support, chosen := supportIn(s.view), best
	rank(candidates)
	for _, c := range candidates {
		if support(c.move) > support(chosen.move) && s.level(c, best) {
			chosen = c
		}
	}
	return chosen
}

// level reports whether the noise cannot separate a candidate from the leader. One that
// dropped out early has much noise, so there is also a limit to what may be given up.
func (s *search) level(c, leader *candidate) bool {
	const standardErrors = 2.5
	gap := c.behind(leader)
	if gap.StdErr() == 0 {
		return gap.Value() <= 0
	}
	deals := float64(len(c.values))
	shrunk := (float64(deals*gap.Value()) + float64(priorDeals*(leader.prior-c.prior))) / (deals + priorDeals)
	return shrunk <= min(standardErrors*gap.StdErr(), 1.5*s.unitMargin)
}

// supportIn returns a measure of what the viewer's moves do for their partner: one for
// leaving open a number that the partner has opened, less one for each open number that the
// partner has shown to lack.
func supportIn(v *rules.View) func(rules.Move) int {
	var (
		partner = (v.Seat() + 2) % 4
		lacks   = belief.New(v).Lacks(partner)
		theirs  rules.Numbers
	)
	for _, step := range v.Steps() {
		if m := step.Move; step.Seat == partner && m.Lays() {
			opened := m.Tile().Numbers()
			if m.Kind() == rules.KindJoin && !m.Tile().IsDouble() {
				opened &^= m.Onto().Numbers()
			}
			theirs |= opened &^ lacks
		}
	}
	return func(m rules.Move) int {
		var r rules.Round
		v.Fill(&r, make([]rules.TileSet, v.Options().Players()), nil) // Laying a tile needs no hidden one.
		r.Apply(m)
		return min((r.Wanted()&theirs).Len(), 1) - (r.Wanted() & lacks).Len()
	}
}
