package outcome

import (
	"context"
	"math"
	"slices"

	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// Count says how a move that blocks the round comes out, to follow "and": "loses the
// count, about 46 to 31". Its only error is that of ctx.
func Count(ctx context.Context, v *rules.View, seed uint64, block rules.Move) (phrase.Text, error) {
	const batches = 16
	w := newWatcher(ctx, v, seed)
	var deals []pair
	for range batches {
		err := w.Deals(batchDeals, func() {
			e := w.watch(w.ByHabit(block))
			deals = append(deals, pair{e, e})
		})
		if err != nil {
			return "", err
		}
	}
	ours, oursSure := estimate(deals, w.ourCount)
	theirs, theirsSure := estimate(deals, w.theirCount)
	about, holding := "about ", phrase.Text("")
	if oursSure && theirsSure {
		about = ""
	}
	if held := w.opts.HandCost(v.Hand(w.me).Without(block.Tile())); held != ours {
		holding = phrase.F(" (you hold %d)", held)
	}
	if w.opts.Game().LowestWins() {
		return phrase.F("leaves you %s%d points to their %d%s", about, ours, theirs, holding), nil
	}
	outlook := verdict(means(deals, chanceOf(w.won))[0], means(deals, chanceOf(w.lost))[0])
	return phrase.F("%s, %s%d to %d%s", outlook, about, ours, theirs, holding), nil
}

// verdict gives the likeliest result of a count, with its chance unless no deal had another.
func verdict(won, lost float64) phrase.Text {
	result, chance := "wins", won
	if lost > chance {
		result, chance = "loses", lost
	}
	if tied := 1 - won - lost; tied > chance {
		result, chance = "ties", tied
	}
	if chance == 1 {
		return phrase.F("%s the count", result)
	}
	return phrase.F("%s the count %.0f%% of the time", result, min(100*chance, 99))
}

// estimate returns a measure's mean, and whether it was the same on every deal.
func estimate(deals []pair, m measure) (mean int, sure bool) {
	varies := slices.ContainsFunc(deals, func(p pair) bool { return m(&p[0]) != m(&deals[0][0]) })
	return int(math.Round(means(deals, m)[0])), !varies
}

// ourCount returns the pips that stand for the viewer in a block.
func (w *watcher) ourCount(e *ending) float64 {
	if w.opts.Value(rules.OptionLock) == "closer" {
		return float64(e.result.Pips[w.me])
	}
	return w.sideCount(e, w.me)
}

// theirCount returns the pips that those are set against.
func (w *watcher) theirCount(e *ending) float64 {
	switch {
	case w.opts.Game().LowestWins():
		return w.overOpponents(func(seat rules.Seat) float64 { return float64(e.result.Pips[seat]) })
	case w.opts.Value(rules.OptionLock) == "closer":
		return float64(e.result.Pips[w.follower()])
	}
	lightest := math.Inf(1)
	for seat := range w.opts.Seats() {
		if !w.opts.Allied(seat, w.me) {
			lightest = min(lightest, w.sideCount(e, seat))
		}
	}
	return lightest
}

func (w *watcher) sideCount(e *ending, seat rules.Seat) float64 {
	own := e.result.Pips[seat]
	if !w.opts.Teams() {
		return float64(own)
	}
	partner := e.result.Pips[(seat+2)%4]
	if w.opts.Value(rules.OptionLock) == "hand" {
		return float64(min(own, partner))
	}
	return float64(own + partner)
}
