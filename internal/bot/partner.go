package bot

import (
	"cmp"
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/rules"
)

// How many standard errors behind the best move a more supportive one may be: to get a second
// look, and then to be played.
const doubtfulErrors, levelErrors = 4, 2.5

// mostSupportive returns, of the best candidate and those that are level with it, the move
// that does most for the player's partner. A move that dropped out early may only have been
// unlucky, so they are compared afresh, with as much effort again.
func (s *search) mostSupportive(candidates []*candidate, best *candidate) (rules.Move, error) {
	if !s.view.Options().Teams() {
		return best.move, nil
	}
	support, moves := supportIn(s.view), []rules.Move{best.move}
	for _, c := range candidates {
		if gap := c.behind(best); support(c.move) > support(best.move) && gap.Value() <= doubtfulErrors*gap.StdErr() {
			moves = append(moves, c.move)
		}
	}
	if len(moves) == 1 {
		return best.move, nil
	}
	s.player.Work = 0
	a, err := s.rateBySampling(moves)
	if err != nil {
		return rules.Move{}, err
	}
	level := slices.DeleteFunc(a.Moves, func(r Rating) bool { return r.Loss > levelErrors*r.Noise })
	return slices.MaxFunc(level, func(x, y Rating) int {
		return cmp.Or(cmp.Compare(support(x.Move), support(y.Move)), cmp.Compare(y.Loss, x.Loss))
	}).Move, nil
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
