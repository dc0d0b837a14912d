package words

import (
	"slices"
	"strconv"
	"strings"

	"dominoes/rules"
)

// Shouts returns what a table shouts at the end of a round, like "Capicúa!" or "Six-love!",
// or failing those "Domino!" or "Blocked!". Some endings have none.
func Shouts(view *rules.View) (shouts []string) {
	steps, results := view.Steps(), view.Results()
	if len(steps) == 0 || !view.Over() {
		return nil
	}
	last := steps[len(steps)-1]
	for _, event := range last.Events {
		switch e := event.(type) {
		case rules.BonusEarned:
			shouts = append(shouts, Capital(bonuses[e.Cause].name)+"!")
		case rules.LoveBroken, rules.WonToLove:
			shouts = append(shouts, Cast{}.single(e))
		}
	}
	switch ending := results[len(results)-1].Ending; {
	case shouts != nil:
		return shouts
	case ending == rules.WentOut:
		return []string{"Domino!"}
	case ending == rules.Blocked:
		return []string{"Blocked!"}
	default:
		return nil
	}
}

// Cheers returns ways to hail the winners of a match in a word or two, the best first.
func Cheers(view *rules.View, c Cast) (cheers []string) {
	winners := view.Winners()
	if len(winners) > len(side(view.Options(), winners[0])) {
		return []string{"A tie!"}
	}
	if shouts := Shouts(view); view.WonToLove() && shouts != nil {
		cheers = shouts[len(shouts)-1:]
	}
	cheers = append(cheers, c.do(winners, "win")+"!")
	if len(winners) == 1 {
		cheers = append(cheers, c.Name(winners[0])+"!")
	}
	return append(cheers, "Bravo!")
}

// bigCounts names the counts of Five-Up that are worth a shout, from fifteen up by fives.
var bigCounts = []string{"Fifteen!", "Twenty!", "Twenty-five!", "Thirty!", "Thirty-five!", "Forty!"}

// Shout returns what a player calls out as they make a move, like "Chicken foot!" or
// "Twenty!". Most moves have none.
func Shout(step rules.Step) string {
	const leastBig = 15
	for _, event := range step.Events {
		switch e := event.(type) {
		case rules.FootOpened:
			if !e.Foot.Opening {
				return "Chicken foot!"
			}
		case rules.Counted:
			if over := total(e.Terms) - leastBig; over >= 5*len(bigCounts) && over%5 == 0 {
				return strconv.Itoa(total(e.Terms)) + "!"
			} else if over >= 0 && over%5 == 0 {
				return bigCounts[over/5]
			}
		}
	}
	return ""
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
