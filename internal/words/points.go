package words

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/rules"
)

// bonuses has what each bonus is called, and what it is paid for.
var bonuses = map[rules.Cause]struct{ name, deed string }{
	rules.CauseFirstPass:      {"first pass", "the first pass"},
	rules.CauseFirstPassTwice: {"doubled first pass", "the doubled first pass"},
	rules.CauseAllPass:        {"everyone else passed", "making everyone pass"},
	rules.CauseCapicua:        {"capicúa", "a capicúa"},
	rules.CauseChuchazo:       {"chuchazo", "a chuchazo"},
}

// Bonus names what one of [rules.Options.Bonuses] is paid for, like "a capicúa".
func Bonus(cause rules.Cause) string { return bonuses[cause].deed }

// points gives the arithmetic of a round: what it scored, what each side adds to
// that, and what became of the totals.
func (e roundEnd) points() string {
	extras := e.extras()
	sentences := append([]string{e.award()}, extras...)
	if e.round.Scoring == rules.ScoreNothing && extras != nil && e.round.Unseen == nil {
		sentences[0] = "The block scores nothing."
	}
	if Unscored(e.round) {
		sentences = append(sentences, "Pips that nobody saw are not scored.")
	}
	if _, broken := item(e.round, rules.CauseLove); broken {
		sentences = append(sentences, "No side is left on 0, so all totals return to 0.")
	}
	return strings.TrimSpace(strings.Join(sentences, " "))
}

// Unscored reports whether a round would have scored pips that nobody saw.
func Unscored(r rules.Result) bool {
	return r.Unseen != nil && r.Ending != rules.ReachedTarget && r.Scoring != rules.ScoreWin
}

// award says what the round itself scored.
func (e roundEnd) award() string {
	switch e.round.Scoring {
	case rules.ScoreNothing:
		if e.round.Ending == rules.ReachedTarget {
			return "The tiles left in hand do not count."
		}
		if e.round.Unseen != nil {
			return ""
		}
		return "Nobody scores."
	case rules.ScoreTaken:
		return "Each tile taken scores a point."
	case rules.ScorePenalty:
		if blank, ok := item(e.round, rules.CauseDoubleBlank); ok {
			return fmt.Sprintf("Pips left in a hand count against its owner, and 0-0 costs %d.", blank.Points)
		}
		return "Pips left in a hand count against its owner."
	}

	scores := e.do(side(e.terms, e.round.Winner), "score")
	won, _ := item(e.round, rules.CauseOpponentsPips, rules.CauseAllPips, rules.CausePipDifference, rules.CauseRoundWon)
	what, come, sum := pips(won)
	if e.round.Unseen != nil && e.round.Scoring != rules.ScoreWin {
		if won.Points == 0 {
			return ""
		}
		return fmt.Sprintf("%s %d for the pips that were seen.", scores, won.Points)
	}
	switch e.round.Scoring {
	case rules.ScorePips:
		return fmt.Sprintf("%s %s: %s.", scores, what, sum)
	case rules.ScoreFives:
		share := "a fifth of that, rounded"
		if e.terms.PointsPerFive() > 1 {
			share = "that to the nearest five"
		}
		fifth := fmt.Sprintf("%s %s to %s. %s %s: %d", Capital(what), come, sum, scores, share, won.Points)
		if played := e.round.Points[e.round.Winner] - e.round.Award[e.round.Winner]; played > 0 {
			fifth += fmt.Sprintf(", on top of %d from play", played)
		}
		return fifth + "."
	default:
		return fmt.Sprintf("%s %s.", scores, Count(won.Points, "point"))
	}
}

// pips names the pips that an item was worked out from, with the form of "come"
// that agrees, and writes out their sum.
func pips(won rules.Item) (what, come, sum string) {
	switch won.Cause {
	case rules.CauseAllPips:
		return "the pips in every hand", "come", Sum(won.Terms)
	case rules.CausePipDifference:
		return "the difference in pips", "comes", difference(won.Terms)
	default:
		return "the opponents' pips", "come", Sum(won.Terms)
	}
}

// difference takes the negative terms from the others, like "9 - 4 = 5".
func difference(terms []int) string {
	var theirs, own int
	for _, term := range terms {
		theirs, own = theirs+max(term, 0), own+max(-term, 0)
	}
	if own > theirs {
		return fmt.Sprintf("%d - %d, which counts as 0", theirs, own)
	}
	return fmt.Sprintf("%d - %d = %d", theirs, own, theirs-own)
}

// extras lists the bonuses and the prize, in a sentence for each side with any.
func (e roundEnd) extras() []string {
	var sentences []string
	for seat := range e.terms.Seats() {
		var parts []string
		for _, earned := range e.round.Items {
			switch bonus, ok := bonuses[earned.Cause]; {
			case side(e.terms, earned.Seat)[0] != seat:
			case ok:
				parts = append(parts, Sum(earned.Terms)+" for "+bonus.deed)
			case earned.Cause == rules.CausePrize:
				parts = append(parts, fmt.Sprintf("this round's prize of %d", earned.Points))
			}
		}
		if parts != nil {
			sentences = append(sentences, e.do(side(e.terms, seat), "add")+" "+List(parts)+".")
		}
	}
	return sentences
}

// item returns the first item of a result that has one of some causes.
func item(r rules.Result, causes ...rules.Cause) (rules.Item, bool) {
	i := slices.IndexFunc(r.Items, func(item rules.Item) bool { return slices.Contains(causes, item.Cause) })
	if i < 0 {
		return rules.Item{}, false
	}
	return r.Items[i], true
}
