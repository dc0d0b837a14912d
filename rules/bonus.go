package rules

import "slices"

// bonusCauses are the causes of bonuses, in the order in which a round can bring
// them.
var bonusCauses = [...]Cause{CauseFirstPass, CauseFirstPassTwice, CauseAllPass, CauseCapicua, CauseChuchazo}

// bonusCounts says how often each seat has earned each of [bonusCauses]. No game
// with bonuses seats more than four.
type bonusCounts [4][len(bonusCauses)]uint8

func bonusOption(name OptionName, field func(*house) *int) Option {
	return ranged(name, field, 0, 1000).settles(QuestionBonus)
}

// The options for points beyond those of the round itself.
var (
	capicuaOption   = bonusOption(OptionCapicua, func(h *house) *int { return &h.capicua })
	chuchazoOption  = bonusOption(OptionChuchazo, func(h *house) *int { return &h.chuchazo })
	firstPassOption = bonusOption(OptionFirstPass, func(h *house) *int { return &h.firstPass })
	allPassOption   = bonusOption(OptionAllPass, func(h *house) *int { return &h.allPass })
	prizesOption    = yesNo(OptionPrizes, func(h *house) *bool { return &h.prizes }).settles(QuestionBonus)
)

// Bonuses returns the causes of the bonuses that can be earned in play.
func (o *Options) Bonuses() []Cause {
	var causes []Cause
	for _, cause := range bonusCauses {
		if o.bonus(cause) > 0 {
			causes = append(causes, cause)
		}
	}
	return causes
}

// bonus returns what a bonus is worth, which is 0 where it is not played.
func (h *house) bonus(cause Cause) int {
	switch cause {
	case CauseFirstPass:
		return h.firstPass
	case CauseFirstPassTwice:
		return 2 * h.firstPass
	case CauseAllPass:
		return h.allPass
	case CauseCapicua:
		return h.capicua
	case CauseChuchazo:
		return h.chuchazo
	default:
		return 0
	}
}

// earn scores a bonus at once, if the table plays it.
func (r *Round) earn(seat Seat, cause Cause) {
	if points := r.opts.bonus(cause); points > 0 {
		r.score(seat, points)
		r.bonuses[seat][slices.Index(bonusCauses[:], cause)]++
		emit(r, BonusEarned{seat, cause, points})
	}
}

// bonusLine is a [line] with bonuses. It is a variant of its own so that a table
// without them spends no time asking.
type bonusLine struct{ line }

// causes returns what laying a tile earns: one cause for the passes before it, and
// one for going out with it. Either may be 0.
func (*bonusLine) causes(t *Table, tile Tile) (passes, out Cause) {
	if t.Passes() == t.opts.players-1 {
		passes = CauseAllPass
	}
	switch {
	case t.Held(t.turn) > 1:
	case tile == doubleBlank:
		out = CauseChuchazo
	case !tile.IsDouble() && tile.Numbers() == t.Wanted():
		out = CauseCapicua
	}
	return passes, out
}

func (b *bonusLine) gain(t *Table, m Move) int {
	if !m.Lays() {
		return 0
	}
	passes, out := b.causes(t, m.Tile())
	return t.opts.bonus(passes) + t.opts.bonus(out)
}

func (b *bonusLine) apply(r *Round, m Move) {
	if !m.Lays() {
		b.line.apply(r, m)
		switch {
		case m.Kind() != KindPass || r.passes > 1 || r.played.Len() > 1:
		case r.layout.doubles > 0:
			r.earn(r.starter, CauseFirstPass)
		default:
			r.earn(r.starter, CauseFirstPassTwice)
		}
		return
	}
	passes, out := b.causes(&r.Table, m.Tile())
	r.lay(m)
	r.layout.place(m, lineSides)
	r.earn(r.turn, passes)
	r.earn(r.turn, out)
	if r.wentOut() {
		r.end(WentOut)
		return
	}
	r.endTurn()
}
