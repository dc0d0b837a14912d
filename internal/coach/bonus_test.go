package coach

import (
	"slices"
	"strconv"

	"dominoes/internal/bot"
	"dominoes/rules"
)

func bonusesIn(events []rules.Event) (bonuses []rules.BonusEarned) {
	for _, event := range events {
		if e, ok := event.(rules.BonusEarned); ok {
			bonuses = append(bonuses, e)
		}
	}
	return bonuses
}

// earns reports whether a move is legal in a round, and brings a bonus.
func earns(r rules.Round, m rules.Move, bonus rules.BonusEarned) bool {
	events, _ := r.Play(m)
	return slices.Contains(bonusesIn(events), bonus)
}

// afterPasses returns the round once the others have passed, if they all must.
func (w witness) afterPasses() (rules.Round, bool) {
	r := *w.after
	for r.Turn() != w.me {
		if _, err := r.Play(rules.PassMove()); err != nil {
			return r, false
		}
	}
	return r, true
}

// pays reports whether the table's setting for a bonus is some points.
func (w witness) pays(name rules.OptionName, points int) bool {
	return w.after.Options().Value(name) == strconv.Itoa(points)
}

func (w witness) confirmsBonus(f fact) bool {
	switch f := f.(type) {
	case earnsBonus:
		return slices.Equal(f.bonuses, bonusesIn(w.events))
	case invitesFirstPass:
		r := *w.after
		events, refusal := r.Play(rules.PassMove())
		return w.move.Kind() == rules.KindLead && f.seat == w.after.Turn() &&
			f.fit == count(slices.Collect(w.match.View(w.me).Unseen().All()), w.fits) &&
			(refusal != nil && f.fit > 0 || bonusesIn(events)[0].Points == f.points)
	case forcesAllPass:
		r, passed := w.afterPasses()
		return passed && earns(r, r.Moves(nil)[0], rules.BonusEarned{Seat: w.me, Cause: rules.CauseAllPass, Points: f.points})
	case keepsChuchazo:
		return slices.Contains(w.kept, rules.NewTile(0, 0)) && w.pays(rules.OptionChuchazo, f.points)
	case setsUpCapicua:
		if r, passed := w.afterPasses(); passed {
			return earns(r, r.Moves(nil)[0], rules.BonusEarned{Seat: w.me, Cause: rules.CauseCapicua, Points: f.points})
		}
		return slices.Equal(w.kept, []rules.Tile{f.tile}) && f.tile.Numbers() == w.after.Wanted() && w.pays(rules.OptionCapicua, f.points)
	case deniesBonus:
		bonus := rules.BonusEarned{Seat: f.seat, Cause: f.cause, Points: bot.Bonus(w.after.Options(), f.cause)}
		return w.after.Turn() == f.seat && w.opposes(f.seat) && bonus.Points > 0 &&
			!slices.ContainsFunc(w.after.Moves(nil), func(m rules.Move) bool { return earns(*w.after, m, bonus) })
	default:
		return false
	}
}
