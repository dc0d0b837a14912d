package present

import (
	"dominoes/internal/coach"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// TipLabel goes before a [Tip], which leaves room for it.
const TipLabel = "Tip: "

// Tip names the move that the coach found for a view, and says why.
func Tip(view *rules.View, tip coach.Tip, cast words.Cast) string {
	return tip.Text.In(words.SpeakingTo(view.Seat(), cast))
}

// Ranking lists a tip's best few moves by the points that each is expected to gain
// on the opponents this round. It has no lines where there is no choice.
//
//	play 4-2 on the 2   +6.1  best
//	play 4-2 on the 4   +5.8  too close to call
//	play 5-4 on the 4   +1.9  gives up 4.2
func Ranking(view *rules.View, tip coach.Tip, cast words.Cast) Panel {
	const mostShown, title = 6, "Your moves, by expected points"
	if len(tip.Ranked) < 2 {
		return Panel{Title: title}
	}
	cast = words.SpeakingTo(view.Seat(), cast)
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
		case a.IsClose():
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
	return Panel{title, lines}
}
