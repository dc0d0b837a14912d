package outcome

import (
	"math"
	"slices"

	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// An event is a way for a round to end.
type event struct {
	what     phrase.Text
	happened func(*ending) bool
	good     bool
}

// whoWins says how often the round is won, or how often it ends in the one way that
// makes up that difference.
func (c *Comparison) whoWins() Claim {
	const least, most = 0.8, 1.3
	change := func(e event) float64 {
		if !e.good {
			return -gap(c.deals, chanceOf(e.happened))
		}
		return gap(c.deals, chanceOf(e.happened))
	}
	told := event{c.side("win", "wins") + " the round", c.won, true}
	if losing := (event{c.side("lose", "loses") + " the round", c.lost, false}); math.Abs(change(losing)) > most*math.Abs(change(told)) {
		told = losing
	}
	whole, ways := change(told), c.endings()
	if i := slices.IndexFunc(ways, func(e event) bool { return least <= change(e)/whole && change(e)/whole <= most }); i >= 0 {
		told = ways[i]
	}
	return often(told.what, means(c.deals, chanceOf(told.happened))).harmful(!told.good)
}

// endings lists the ways in which a round is won and lost, the viewer's own first.
func (w *watcher) endings() []event {
	var ours, theirs []event
	for seat := range w.opts.Seats() {
		e := event{w.goesOut(seat), wentOut(seat), w.opts.Allied(seat, w.me)}
		if e.good {
			ours = append(ours, e)
		} else {
			theirs = append(theirs, e)
		}
	}
	return slices.Concat(ours, []event{
		{w.side("win", "wins") + " a block", func(e *ending) bool { return e.result.Ending == rules.Blocked && w.won(e) }, true},
		{w.side("lose", "loses") + " a block", func(e *ending) bool { return e.result.Ending == rules.Blocked && w.lost(e) }, false},
	}, theirs)
}

// whichOpponentWins is for tables at which a round costs more in one opponent's hands
// than in another's. It speaks of the one in whose hands it costs most.
func (c *Comparison) whichOpponentWins() Claim {
	threat, least := c.follower(), math.Inf(1)
	for i := range c.deals {
		for j := range c.deals[i] {
			if e := &c.deals[i][j]; c.lost(e) && e.parts[partEnd] < least {
				threat, least = e.result.Winner, e.parts[partEnd]
			}
		}
	}
	wins := chanceOf(func(e *ending) bool { return e.result.Winner == threat })
	return often(phrase.Name(threat)+", whose win costs you most, wins", means(c.deals, wins)).harmful(true)
}

func wentOut(seat rules.Seat) func(*ending) bool {
	return func(e *ending) bool { return e.result.Ending == rules.WentOut && e.result.Hands[seat].IsEmpty() }
}

func (w *watcher) goesOut(seat rules.Seat) phrase.Text { return w.does(seat, "go out", "goes out") }

// does names a seat, and says what it does.
func (w *watcher) does(seat rules.Seat, youDo, oneDoes phrase.Text) phrase.Text {
	switch {
	case seat == w.me:
		return "you " + youDo
	case w.opts.Allied(seat, w.me):
		return "your partner " + oneDoes
	default:
		return phrase.Name(seat) + " " + oneDoes
	}
}

// side names the viewer's side, and says what it does.
func (w *watcher) side(youDo, itDoes phrase.Text) phrase.Text {
	if w.opts.Teams() {
		return "your side " + itDoes
	}
	return "you " + youDo
}
