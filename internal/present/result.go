package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Result tells the end of a round: why, every hand, the arithmetic and the totals.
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

func (r Result) title() string { return fmt.Sprintf("Round %d is over", r.view.Round()) }

// Panel gives the result in columns.
//
//	Noor went out. Noor scores the opponents' pips: 14.
//	Ada    +0  total 42  14 pips  [5|5] [4|0]
//	Noor  +14  total 71  went out
func (r Result) Panel() Panel {
	panel := Panel{Title: r.title()}
	if r.view.Status() == rules.MatchOver {
		panel.Title = "The match is over"
	}
	if steps := r.view.Steps(); len(steps) > 0 {
		panel.Title = strings.TrimSpace(words.Callout(steps[len(steps)-1].Events) + " " + panel.Title)
	}
	if standing := r.cast.Standing(&r.view.Table); standing != "" {
		panel.Lines = append(panel.Lines, styled.Text(styled.Good, standing))
	}
	panel.Lines = append(panel.Lines, styled.Line{styled.Strong.Span(r.account.Why + " "), styled.Normal.Span(r.account.Points)})

	const longestName = 14
	nameWidth := min(widest(r.cast.Names...), longestName)
	digits := func(figures []int) int { return len(strconv.Itoa(max(slices.Max(figures), -slices.Min(figures)))) }
	for seat := range r.view.Options().Seats() {
		points := styled.Normal.Span(fmt.Sprintf("  %+*d", 1+digits(r.round.Points), r.round.Points[seat]))
		if r.round.Points[seat] > 0 && !r.view.Options().Game().LowestWins() {
			points.Role = styled.Good
		}
		panel.Lines = append(panel.Lines, slices.Concat(
			styled.Line{styled.Strong.Span(styled.Fit(styled.ShortenNames(r.cast.Names, nameWidth)[seat], nameWidth)), points},
			linef("  total %*d  ", digits(r.round.Totals), r.round.Totals[seat]),
			r.finalHand(seat),
		))
	}
	return panel
}

// finalHand shows what a seat was left with.
func (r Result) finalHand(seat rules.Seat) styled.Line {
	hand := slices.Collect(r.round.Hands[seat].All())
	slices.Reverse(hand)
	switch {
	case r.round.Scoring == rules.ScoreTaken:
		return styled.Text(styled.Dim, "took "+words.Count(len(hand)/2, "pair"))
	case r.view.Options().Has(rules.TraitElimination):
		return append(styled.Line{styled.Hang}, styled.Tiles(hand...)...)
	case len(hand) == 0:
		return styled.Text(styled.Dim, "went out")
	default:
		cost := styled.Dim.Span(fmt.Sprintf("%-8s ", words.Cost(r.round, seat)))
		return append(styled.Line{cost, styled.Hang}, styled.Tiles(hand...)...)
	}
}

// Sentences gives the result to be read aloud.
//
//	Round 3 is over. Noor went out. Noor scores the opponents' pips: 14.
//	  Ada: +0, total 42; left with 4-0 5-5 (14 pips).
//	  Noor: +14, total 71.
func (r Result) Sentences() []string {
	lines := []string{fmt.Sprintf("%s. %s %s", r.title(), r.account.Why, r.account.Points)}
	for seat := range r.view.Options().Seats() {
		line := fmt.Sprintf("  %s: %+d, total %d", r.cast.Name(seat), r.round.Points[seat], r.round.Totals[seat])
		if hand := r.round.Hands[seat]; !hand.IsEmpty() && r.round.Scoring != rules.ScoreTaken {
			line += fmt.Sprintf("; left with %s (%s)", hand, words.Cost(r.round, seat))
		}
		lines = append(lines, line+".")
	}
	if standing := r.cast.Standing(&r.view.Table); standing != "" {
		lines = append(lines, standing)
	}
	return lines
}
