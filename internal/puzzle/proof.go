package puzzle

import (
	"context"
	"errors"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/rules"
)

// mostDeals is how many a survey may solve.
const mostDeals = 400

// A survey has what each choice is worth with all hands open, on every deal that fits a view.
type survey map[rules.Move][]float64

// surveyOf returns the survey of some choices, or nil if the solver does not know the rules
// or too many deals fit.
func surveyOf(ctx context.Context, v *rules.View, choices []rules.Move) (survey, error) {
	deals, err := bot.OpenValues(ctx, v, choices, mostDeals)
	if errors.Is(err, exact.ErrUnknownRules) || errors.Is(err, bot.ErrTooManyDeals) {
		return nil, nil
	}
	s := survey{}
	for _, values := range deals {
		for i, m := range choices {
			s[m] = append(s[m], values[i])
		}
	}
	return s, err
}

// compare returns by how much one choice beats another on average, and whether it is
// behind on no deal.
func (s survey) compare(best, other rules.Move) (lead float64, neverBehind bool) {
	neverBehind = true
	for i, value := range s[best] {
		lead, neverBehind = lead+value-s[other][i], neverBehind && value >= s[other][i]
	}
	return lead / float64(len(s[best])), neverBehind
}

// weigh says what the survey makes of some answers, which are choices. It refutes them if
// another choice does as well on average, and proves them if none does better on any deal.
func (s survey) weigh(answers []rules.Move) (refuted, proved bool) {
	proved = s != nil
	for other := range s {
		for _, answer := range answers {
			if !slices.Contains(answers, other) {
				lead, neverBehind := s.compare(answer, other)
				refuted, proved = refuted || lead <= 0, proved && neverBehind
			}
		}
	}
	return refuted, proved && !refuted
}
