package outcome

import (
	"math"

	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// BestPlay says how the round ends after each move, like "you go out and gain 23". What
// the second would say again is left out. The comparison must be [Comparison.Solved].
func (c *Comparison) BestPlay() (first, second phrase.Text) { return c.bestPlay(0, 1) }

// WorstFirst is [Comparison.BestPlay] for telling the second move's story first.
func (c *Comparison) WorstFirst() (second, first phrase.Text) { return c.bestPlay(1, 0) }

func (c *Comparison) bestPlay(lead, follow int) (phrase.Text, phrase.Text) {
	a, b := &c.deals[0][lead], &c.deals[0][follow]
	first, second := c.story(a)+a.forMatch(), c.story(b)
	if c.howItEnds(a) == c.howItEnds(b) && a.upshot() != "" {
		second = "you " + b.upshot()
	}
	if b.forMatch() != a.forMatch() {
		second += b.forMatch()
	}
	return first, second
}

func (w *watcher) story(e *ending) phrase.Text {
	switch upshot := e.upshot(); {
	case upshot == "":
		return w.howItEnds(e)
	case e.result.Winner == w.me:
		return w.howItEnds(e) + " and " + upshot
	default:
		return w.howItEnds(e) + " and you " + upshot
	}
}

func (w *watcher) howItEnds(e *ending) phrase.Text {
	switch winner := e.result.Winner; {
	case e.result.Ending == rules.ReachedTarget:
		return w.does(winner, "reach", "reaches") + " the target first"
	case e.result.Ending == rules.WentOut:
		return w.goesOut(winner)
	case e.result.Ending == rules.LastStanding:
		return w.does(winner, "are", "is") + " the last one building"
	case winner == rules.NoSeat:
		return "the round is blocked"
	default:
		return w.does(winner, "win", "wins") + " a block"
	}
}

// upshot says what an ending comes to for the viewer, to follow "you", unless that is plain.
func (e *ending) upshot() phrase.Text {
	switch points := math.Round(e.worth - e.parts[partMatch]); {
	case e.result.Ending == rules.ReachedTarget, e.result.Ending == rules.LastStanding:
		return ""
	case points > 0:
		return phrase.F("gain %.0f", points)
	case points < 0:
		return phrase.F("lose %.0f", -points)
	default:
		return "gain nothing"
	}
}

// forMatch says what an ending does to the match, to follow its upshot.
func (e *ending) forMatch() phrase.Text {
	switch {
	case e.upshot() == "" || e.match == 0:
		return ""
	case e.match > 0:
		return ", winning the match"
	default:
		return ", losing the match"
	}
}
