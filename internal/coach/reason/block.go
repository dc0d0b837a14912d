package reason

import (
	"context"
	"slices"

	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/fact"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// Blocks are the moves that would block the round, each with its count.
type Blocks struct {
	me      rules.Seat
	choices choice.Set
	counts  map[rules.Move]phrase.Text // like "blocks the round and loses the count, 29 to 12"
}

// BlocksOnOffer counts each block that a view's seat could make. Its only error is that of ctx.
func BlocksOnOffer(ctx context.Context, v *rules.View, seed uint64) (Blocks, error) {
	b := Blocks{v.Seat(), choice.Of(v), map[rules.Move]phrase.Text{}}
	for _, m := range fact.Blocking(v, b.choices.Moves()) {
		count, err := outcome.Count(ctx, v, seed, m)
		if err != nil {
			return Blocks{}, err
		}
		b.counts[m] = "blocks the round and " + count
	}
	return b, nil
}

// With adds the idea of counting to some others, if there is a block on offer.
func (b Blocks) With(ideas []idea.Idea) []idea.Idea {
	if len(b.counts) == 0 || slices.Contains(ideas, idea.CountingTheBlock) {
		return ideas
	}
	return append(ideas, idea.CountingTheBlock)
}

// After gives a sentence to each block, to follow the order to make a move.
func (b Blocks) After(order rules.Move) phrase.Text {
	if b.Of(order) == "" {
		return b.Besides()
	}
	return phrase.Join(phrase.Sentence("it "+b.Of(order)), b.Besides(order))
}

// Of says what a move does if it blocks, to follow "it", and otherwise nothing.
func (b Blocks) Of(m rules.Move) phrase.Text { return b.counts[b.choices.Like(m)] }

// Besides gives a sentence to each block but those of some moves.
func (b Blocks) Besides(told ...rules.Move) (text phrase.Text) {
	for _, m := range b.choices.Moves() {
		if b.Of(m) != "" && !slices.ContainsFunc(told, func(other rules.Move) bool { return b.choices.Same(m, other) }) {
			text = phrase.Join(text, phrase.Sentence(phrase.Move(b.me, m)+" "+b.Of(m)))
		}
	}
	return text
}
