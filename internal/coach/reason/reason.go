// Package reason says why one move is better than another, as a tip before the move or as
// advice after it.
//
// A reason has a cause and its effects. The effects are the outcomes that account for the
// difference in points. The cause is the most particular of the facts that tell the two
// moves apart, among those whose signs the play-outs show; a fact that is true and makes no
// difference is not given.
package reason

import (
	"context"
	"slices"

	"dominoes/internal/coach/fact"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// Rows is the most rows that a reason takes in a window of 80 columns.
const Rows = 4

// A Reason is why one move is better than another.
type Reason struct {
	// Lead and Noise are the difference in points and its standard error, on the reason's
	// own deals. Measured says that there were any.
	Lead, Noise float64
	Measured    bool

	me            rules.Seat
	better, worse rules.Move
	blocks        Blocks

	fact     fact.Fact       // the cause, if a fact is
	cause    []outcome.Claim // none or one: instead of a fact, or beside it if it adds something
	effects  []outcome.Claim
	downside []outcome.Claim // none or one
	// Instead of those, a solved round has what best play comes to after each move, worded
	// to begin with the better and with the worse.
	bestPlay, worstFirst [2]phrase.Text
}

// Explain compares two legal moves. Its only error is that of ctx.
func Explain(ctx context.Context, v *rules.View, seed uint64, better, worse rules.Move) (Reason, error) {
	r := Reason{me: v.Seat(), better: better, worse: worse}
	facts := fact.Between(v, better, worse)
	if facts != nil {
		r.fact = facts[0] // It stands unless the play-outs can tell which matters.
	}
	if !v.Options().Has(rules.TraitHands) {
		return r, nil
	}
	var err error
	if r.blocks, err = BlocksOnOffer(ctx, v, seed); err != nil {
		return r, err
	}
	c, err := outcome.Compare(ctx, v, seed, better, worse)
	if err != nil {
		return r, err
	}
	if r.Lead, r.Noise, r.Measured = c.Lead, c.Noise, true; c.Lead <= 0 {
		return r, nil
	}
	r.fact = telling(facts, c)
	if c.Solved {
		r.bestPlay[0], r.bestPlay[1] = c.BestPlay()
		r.worstFirst[0], r.worstFirst[1] = c.WorstFirst()
	} else {
		r.effects = c.Effects()
		if downside, ok := c.Downside(); ok {
			r.downside = []outcome.Claim{downside}
		}
	}
	// Points that are there for the taking come first, if they count for much.
	if i := slices.IndexFunc(facts, func(f fact.Fact) bool { return f.GivesScores }); i >= 0 &&
		r.fact.Idea != idea.CountingTheBlock && !r.fact.GivesScores && slices.ContainsFunc(r.effects, outcome.Claim.IsScore) {
		r.fact = facts[i]
	}
	if r.fact.GivesScores {
		r.effects = slices.DeleteFunc(r.effects, outcome.Claim.IsScore)
	}
	cause, ok := c.ForPartner()
	if !ok && (r.fact.Merit == "" || r.fact.Idea == idea.CuttingOff) { // Fewer cells are no gain in themselves.
		cause, ok = c.Cause(v.Hand(v.Seat()))
	}
	if ok && !slices.ContainsFunc(r.effects, func(effect outcome.Claim) bool { return effect.Than("") == cause.Than("") }) {
		r.cause = []outcome.Claim{cause}
	}
	return r, nil
}

// telling returns the first of some facts that goes with a good part of the lead, and with
// nearly as much of it as any other does.
func telling(facts []fact.Fact, c *outcome.Comparison) fact.Fact {
	const least, nearly = 0.18, 0.6
	shares, most := make([]float64, len(facts)), 0.0
	for i, f := range facts {
		if f.Signs == nil {
			shares[i] = 1
		}
		for _, sign := range f.Signs {
			shares[i] = max(shares[i], min(c.Share(sign), 1))
		}
		most = max(most, shares[i])
	}
	if i := slices.IndexFunc(shares, func(share float64) bool { return share >= max(least, nearly*most) }); i >= 0 {
		return facts[i]
	}
	return fact.Fact{}
}

// Missed returns the ideas that the better move shows, and the worse one does not.
func (r Reason) Missed() []idea.Idea {
	if r.fact.Idea == "" {
		return nil
	}
	return []idea.Idea{r.fact.Idea}
}

// Ideas returns those that the reason speaks of.
func (r Reason) Ideas() []idea.Idea { return r.blocks.With(r.Missed()) }

// Label names an idea after the move that shows it, like " (doubles first)".
func Label(i idea.Idea) phrase.Text {
	if i == "" {
		return ""
	}
	return phrase.F(" (%s)", i.Title())
}
