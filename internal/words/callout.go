package words

import (
	"slices"
	"strings"

	"dominoes/rules"
)

// Callout returns what a table shouts at the end of a round, like "Capicúa!" or
// "Six-love!", from the events of its last move. Most rounds have none.
func Callout(events []rules.Event) string {
	var shouts []string
	for _, event := range events {
		switch e := event.(type) {
		case rules.BonusEarned:
			shouts = append(shouts, Capital(bonuses[e.Cause].name)+"!")
		case rules.LoveBroken, rules.WonToLove:
			shouts = append(shouts, Cast{}.single(e))
		}
	}
	return strings.Join(shouts, " ")
}

// FreshBonuses tells the bonuses of the last time round the table, or is "".
func (c Cast) FreshBonuses(view *rules.View) string {
	if view.Options().Bonuses() == nil {
		return ""
	}
	var sentences []string
	steps := view.Steps()
	for _, step := range steps[max(len(steps)-view.Options().Players(), 0):] {
		for _, event := range step.Events {
			if _, ok := event.(rules.BonusEarned); ok {
				sentences = append(sentences, c.single(event))
			}
		}
	}
	return strings.Join(sentences, " ")
}

// Extras names in a few words what a round scored beyond its pips, like "Capicúa,
// prize.", or that it broke love. It is "" for a plain round.
func Extras(r rules.Result) string {
	var names []string
	for _, earned := range r.Items {
		name := bonuses[earned.Cause].name
		switch earned.Cause {
		case rules.CausePrize:
			name = "prize"
		case rules.CauseLove:
			return "Love is broken."
		}
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return Sentence(strings.Join(names, ", "))
}
