package present

import (
	"fmt"
	"strings"

	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Result tells the end of a round in words: why, every hand, the arithmetic and the totals.
type Result struct {
	view    *rules.View
	cast    words.Cast
	round   rules.Result
	account words.Account
}

// NewResult returns the result of a view's round, which must be over.
func NewResult(view *rules.View, cast words.Cast) Result {
	results := view.Results()
	last := results[len(results)-1]
	return Result{view, cast, last, cast.Result(view.Options(), last)}
}

// Sentences gives the result to be read aloud, in order of rank.
//
//	Round 3 is over. Noor went out. Noor scores the opponents' pips: 14.
//	  Noor: +14, total 71.
//	  Ada: +0, total 42; left with 4-0 5-5 (14 pips).
func (r Result) Sentences() []string {
	lines := []string{fmt.Sprintf("Round %d is over. %s %s", r.view.Round(), r.account.Why, r.account.Points)}
	return append(lines, r.standings()...)
}

// Panel gives the same for a screen, with some notes under it.
func (r Result) Panel(notes ...styled.Line) Panel {
	p := Panel{Title: fmt.Sprintf("Round %d is over", r.view.Round())}
	p.Lines = []styled.Line{{styled.Strong.Span(r.account.Why), styled.Normal.Span(" " + r.account.Points)}}
	for _, line := range r.standings() {
		p.Lines = append(p.Lines, styled.Text(styled.Normal, strings.TrimSpace(line)))
	}
	p.Lines = append(p.Lines, notes...)
	return p
}

// standings gives a line for each seat, and where the match stands.
func (r Result) standings() (lines []string) {
	for _, rank := range words.Ranking(&r.view.Table) {
		seat := rank.Seat
		line := fmt.Sprintf("  %s: %+d, total %d", r.cast.Name(seat), r.round.Points[seat], r.round.Totals[seat])
		if hand := r.round.Hands[seat]; !hand.IsEmpty() && r.round.Scoring != rules.ScoreTaken {
			line += fmt.Sprintf("; left with %s (%s)", hand, words.Cost(r.round, seat))
		} else if !r.view.Sees(seat) {
			line += "; left with " + words.Count(r.view.Held(seat), "unseen tile")
		}
		lines = append(lines, line+".")
	}
	if standing := r.cast.Standing(&r.view.Table); standing != "" {
		lines = append(lines, standing)
	}
	return lines
}
