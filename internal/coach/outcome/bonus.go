package outcome

import (
	"dominoes/internal/bot"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A bonus is one that the viewer's side earns, or else an opponent.
type bonus struct {
	cause rules.Cause
	ours  bool
}

// bonuses is a set of them.
type bonuses uint64

func (b bonus) bit() bonuses {
	if b.ours {
		return 1 << (2 * b.cause)
	}
	return 2 << (2 * b.cause)
}

// earnedBy returns the bonuses that a legal move brings.
func (w *watcher) earnedBy(r rules.Round, m rules.Move) (earned bonuses) {
	events, _ := r.Play(m)
	for _, event := range events {
		if e, ok := event.(rules.BonusEarned); ok {
			if e.Cause == rules.CauseFirstPassTwice {
				e.Cause = rules.CauseFirstPass
			}
			earned |= bonus{e.Cause, w.opts.Allied(e.Seat, w.me)}.bit()
		}
	}
	return earned
}

// whichBonus speaks of the bonus to come that does most for the first move, or if they
// are against it in all, for the second.
func (c *Comparison) whichBonus() (claim Claim) {
	whole, most := pointsIn(partLater)(c.deals), -1.0
	for _, cause := range c.opts.Bonuses() {
		for _, b := range []bonus{{cause, true}, {cause, false}} {
			earned := chanceOf(func(e *ending) bool { return e.bonuses&b.bit() != 0 })
			who, points := c.side("earn", "earns"), float64(bot.Bonus(c.opts, cause))*gap(c.deals, earned)
			if !b.ours {
				who, points = "an opponent earns", -points
			}
			if points*whole > most {
				what := phrase.F("%s the bonus for %s", who, words.Bonus(cause))
				claim, most = often(what, means(c.deals, earned)).harmful(!b.ours), points*whole
			}
		}
	}
	return claim
}
