package present

import (
	"fmt"
	"math"
	"strings"

	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// TipLabel goes before a [Tip], which leaves room for it.
const TipLabel = "Tip: "

// AdviceRows is the most rows that a [Tip] or a [Review.Advice] takes in a window
// of 80 columns.
const AdviceRows = 2

// Tip names the move that the coach found for a view, and says why.
//
//	Play 6-1 on the 1: it forces a pass from Noor, who has no 6.
func Tip(view *rules.View, tip coach.Tip, cast words.Cast) string {
	cast = speakingTo(view.Seat(), cast)
	fallback, remark := "nothing does clearly better", ""
	switch near := tip.CloseMoves(); {
	case tip.Forced:
		fallback = whyForced(view, tip.Move)
	case tip.Level != player.Expert:
		fallback = fmt.Sprintf("it is the %s bot's choice", tip.Level)
	case tip.Exact:
		fallback, remark = "no move does better against every reply", bestPlayResult(view.Options(), tip.Ranked[0].Value, len(near))
	case len(near) == 0:
		fallback = "it does best when the round is played out many times"
	case len(near) == 1 && cast.Move(near[0]) == cast.Move(tip.Move):
		// It is the same tile on another end of the same number, and no advice.
	case len(near) == 1:
		remark = "Too close to call: you could as well " + cast.Move(near[0]) + "."
	default:
		remark = fmt.Sprintf("Too close to call: %d other moves are about as good.", len(near))
	}
	return justify(cast, cast.Move(tip.Move), coach.Clauses(tip.Reasons, cast), fallback, remark)
}

// whyForced explains the only legal move.
func whyForced(view *rules.View, move rules.Move) string {
	switch {
	case move.Kind() == rules.KindLead && view.Held(view.Seat()) > 1:
		return "it gave you the lead, so it is your only move"
	case move.Kind() == rules.KindDone:
		return "no tile of yours carries the chain on, so it is your only move"
	case move.Kind() != rules.KindDraw && move.Kind() != rules.KindPass:
		return "it is your only move"
	case view.Wanted() == 0:
		return "you have no tile to place, so it is your only move"
	default:
		return fmt.Sprintf("you have no %s, so it is your only move", view.Wanted())
	}
}

// bestPlayResult says what best play on both sides leads to, and how many other
// moves lead to the same.
func bestPlayResult(o *rules.Options, margin float64, equals int) string {
	// Where totals can return to 0, the margin is not what anyone scores.
	points, love := int(math.Round(margin)), o.Value(rules.OptionLove) == "yes"
	remark := "Best play ends the round level"
	switch {
	case love && points > 0:
		remark = fmt.Sprintf("Best play leaves you %d better off", points)
	case love && points < 0:
		remark = fmt.Sprintf("Best play leaves you %d worse off", -points)
	case love:
		remark = "Best play leaves you no better or worse off"
	case points > 0:
		remark = fmt.Sprintf("Best play ends the round %d up", points)
	case points < 0:
		remark = fmt.Sprintf("Best play ends the round %d down", -points)
	}
	if equals > 0 {
		remark += ", as with " + words.Count(equals, "other move")
	}
	return remark + "."
}

// justify follows the order to make a move with as many of its reasons as fit, or
// else with a fallback, and then with a remark.
func justify(cast words.Cast, order string, reasons []string, fallback, remark string) string {
	const mostReasons = 2 // A learner takes in no more.
	say := func(why string) string {
		return strings.TrimSpace(words.Sentence(order+": "+why) + " " + remark)
	}
	why, given := fallback, 0
	for _, reason := range reasons {
		longer := "it " + reason
		if given > 0 {
			longer = why + ". It also " + reason
		}
		if given < mostReasons && len(styled.Wrap(styled.Text(styled.Normal, TipLabel+say(longer)), textWidth)) <= AdviceRows {
			why, given = longer, given+1
		}
	}
	return say(why)
}

// Ranking lists a tip's best few moves by the points that each is expected to gain
// on the opponents this round. It has no lines unless the tip ranks moves.
//
//	play 4-2 on the 2   +6.1  best
//	play 4-2 on the 4   +5.8  too close to call
//	play 5-4 on the 4   +1.9  gives up 4.2
func Ranking(view *rules.View, tip coach.Tip, cast words.Cast) Panel {
	const mostShown = 6
	cast = speakingTo(view.Seat(), cast)
	shown := tip.Ranked[:min(len(tip.Ranked), mostShown)]
	var moves []string
	for _, a := range shown {
		moves = append(moves, cast.Move(a.Move))
	}
	var lines []styled.Line
	for i, a := range shown {
		verdict := "gives up " + decimal(a.Loss)
		switch {
		case i == 0:
			verdict = "best"
		case a.Loss == 0:
			verdict = "as good"
		case a.Close:
			verdict = "too close to call"
		}
		lines = append(lines, linef("%s %7s  %s", styled.Fit(moves[i], widest(moves...)), signed(a.Value), verdict))
	}
	if rest := len(tip.Ranked) - len(shown); rest > 0 {
		lines = append(lines, linef("and %d more", rest))
	}
	if tip.ForMatch {
		lines = append(lines, linef("These weigh winning the match, which is at stake."))
	}
	return Panel{"Your moves, by expected points", lines}
}
