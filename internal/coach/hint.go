package coach

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Tip is a move, and why to make it.
type Tip struct {
	Move rules.Move
	// Reason names the move and says why, in two rows of 78 columns.
	Reason string
	// Close reports whether another move is too near to tell from this one.
	Close bool
	// Ranked has every legal move, best first. It is empty for a forced move, and
	// for any level but the expert.
	Ranked []Alternative

	cast     words.Cast
	forMatch bool // the ratings weigh the chance of winning the match
}

// An Alternative is a legal move as the expert rates it.
type Alternative struct {
	Move  rules.Move
	Value float64 // the margin to expect from the round
	Loss  float64 // against the best move
	Close bool    // it is the best move, or too near to tell from it
}

// closeCall is the number of standard errors within which two moves are level.
const closeCall = 2

// Hint returns the move that a level would make for the viewer, with its reason.
// Its errors are those of [bot.Choose].
func Hint(ctx context.Context, level player.Level, v *rules.View, seed uint64, cast words.Cast) (Tip, error) {
	cast = speakingTo(v.Seat(), cast)
	legal := v.Legal()
	if len(legal) == 1 {
		return Tip{Move: legal[0], Reason: forced(v, legal[0], cast)}, nil
	}
	if level == player.Expert {
		analysis, err := bot.Analyse(ctx, v, seed)
		if err != nil {
			return Tip{}, err
		}
		return expertTip(v, analysis, cast), nil
	}
	move, err := bot.Choose(ctx, level, v, seed)
	if err != nil {
		return Tip{}, err
	}
	points := newPosition(v).points(move, legal)
	return Tip{Move: move, Reason: reason(cast, cast.Move(move), points, fmt.Sprintf("it is the %s bot's choice", level), "")}, nil
}

// speakingTo returns a cast in which a seat is "you".
func speakingTo(seat rules.Seat, cast words.Cast) words.Cast {
	cast.You = seat
	return brief(cast)
}

// expertTip explains the best move of an analysis.
func expertTip(v *rules.View, a bot.Analysis, cast words.Cast) Tip {
	tip := Tip{Move: a.Moves[0].Move, cast: cast, forMatch: a.ForMatch}
	scale := 1.0
	if a.ForMatch {
		scale = ordinaryPoints(v, typicalMargin(v.Options()))
	}
	var level, worse []rules.Move
	for i, rating := range a.Moves {
		near := rating.Loss <= closeCall*rating.Noise
		tip.Ranked = append(tip.Ranked, Alternative{rating.Move, rating.Value * scale, rating.Loss * scale, near})
		if !near {
			worse = append(worse, rating.Move)
		} else if i > 0 {
			level = append(level, rating.Move)
		}
	}
	tip.Close = len(level) > 0
	if worse == nil {
		worse = level
	}

	fallback, remark := "it does best when the round is played out many times", ""
	switch {
	case a.Exact:
		fallback, remark = "no move does better against every reply", provenRemark(a.Moves[0].Value, len(level))
	case len(level) == 1:
		fallback, remark = "nothing does clearly better", "Too close to call: you could as well "+cast.Move(level[0])+"."
	case tip.Close:
		fallback, remark = "nothing does clearly better", fmt.Sprintf("Too close to call: %d other moves are about as good.", len(level))
	}
	tip.Reason = reason(cast, cast.Move(tip.Move), newPosition(v).points(tip.Move, worse), fallback, remark)
	return tip
}

// provenRemark says what best play on both sides leads to, and how many other
// moves lead to the same.
func provenRemark(margin float64, equals int) string {
	remark := "Best play ends the round level"
	if points := int(math.Round(margin)); points > 0 {
		remark = fmt.Sprintf("Best play ends the round %d up", points)
	} else if points < 0 {
		remark = fmt.Sprintf("Best play ends the round %d down", -points)
	}
	if equals > 0 {
		remark += ", as with " + words.Count(equals, "other move")
	}
	return remark + "."
}

// mostPoints is how many facts a reason gives, as a learner takes in no more.
const mostPoints = 2

// reason follows the order to make a move with as many of its points as fit, or
// else with a fallback, and then with a remark.
func reason(cast words.Cast, order string, points []point, fallback, remark string) string {
	say := func(why string) string {
		return strings.TrimSpace(words.Sentence(order+": "+why) + " " + remark)
	}
	best, clauses := say(fallback), ""
	said := 0
	for _, p := range points {
		more := "it " + p.clause(cast)
		if said > 0 {
			more = clauses + ". It also " + p.clause(cast)
		}
		if said < mostPoints && fits(say(more)) {
			best, clauses, said = say(more), more, said+1
		}
	}
	return best
}

// forced explains the only legal move.
func forced(v *rules.View, move rules.Move, cast words.Cast) string {
	var why string
	switch {
	case move.Kind() == rules.KindLead && v.Held(v.Seat()) > 1:
		why = "it gave you the lead, so it is your only move"
	case move.Kind() == rules.KindDone:
		why = "no tile of yours carries the chain on, so it is your only move"
	case move.Kind() != rules.KindDraw && move.Kind() != rules.KindPass:
		why = "it is your only move"
	case v.Wanted() == 0:
		why = "you have no tile to place, so it is your only move"
	default:
		why = fmt.Sprintf("you have no %s, so it is your only move", v.Wanted())
	}
	return reason(cast, cast.Move(move), nil, why, "")
}

// shownAlternatives is the most moves that [Tip.Lines] names.
const shownAlternatives = 6

// Lines ranks the best few moves by the points that each is expected to gain on
// the opponents this round. It is empty unless the tip has [Tip.Ranked].
//
//	play 4-2 on the 2   +6.1  best
//	play 4-2 on the 4   +5.8  too close to call
//	play 5-4 on the 4   +1.9  gives up 4.2
func (t Tip) Lines() []string {
	shown := t.Ranked[:min(len(t.Ranked), shownAlternatives)]
	width := 0
	for _, a := range shown {
		width = max(width, ansi.StringWidth(t.cast.Move(a.Move)))
	}
	var lines []string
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
		lines = append(lines, fmt.Sprintf("%s %7s  %s", pad(t.cast.Move(a.Move), width), signed(a.Value), verdict))
	}
	if rest := len(t.Ranked) - len(shown); rest > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", rest))
	}
	if t.forMatch {
		lines = append(lines, "These weigh winning the match, which is at stake.")
	}
	return lines
}
