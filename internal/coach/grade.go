package coach

import (
	"context"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/reason"
	"dominoes/internal/player"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Grade is the coach's verdict on a decision.
type Grade uint8

// The grades, best first. The last three are given only for a loss that is
// beyond the noise.
const (
	Best       Grade = iota // the expert's move, or one proved equal to it
	Good                    // too near the best to tell, or to matter
	Inaccuracy              // worse, but by little
	Mistake
	Blunder
)

// String returns the grade's name in JSON and on the screen.
func (g Grade) String() string {
	return [...]string{"best", "good", "inaccuracy", "mistake", "blunder"}[g]
}

const (
	// faultStdErrs is how many standard errors a loss must exceed to be believed.
	faultStdErrs = 3
	// The three kinds of fault cost at least these shares of a typical round's
	// margin, or else a whole point and ten points of the game's own scoring.
	inaccuracyShare = 1.0 / 50
	mistakeShare    = 1.0 / 8
	blunderShare    = 1.0 / 2
	mistakePoints   = 10
)

// The seeds of a review are its own, so that it gives one result for one match.
const (
	searchSeed  = 0xc0ac4
	recheckSeed = searchSeed + 1
)

// grade completes a decision that was made with a view, in a round with some stakes.
func grade(ctx context.Context, level player.Level, v *rules.View, stakes bot.Stakes, cast words.Cast, d *Decision) error {
	d.Best, d.Grade = d.Move, Best
	best, err := bot.Choose(ctx, level, v, searchSeed)
	if err != nil || choice.Of(v).Same(best, d.Move) {
		return err
	}
	// The best of many estimates is likely to have been lucky (the winner's curse),
	// which would blame the player for noise. So both are measured again, on new deals.
	if level != player.Master {
		level = player.Expert // No other level can measure.
	}
	both, err := bot.CompareAs(ctx, level, v, recheckSeed, best, d.Move)
	if err != nil {
		return err
	}
	made, scale := both.Moves[1], 1.0
	if made.Noise == 0 && made.Loss <= 0 {
		return nil
	}
	if d.ForMatch = both.ForMatch; d.ForMatch {
		scale = matchStakeScale(v, stakes.Typical)
	}
	d.Best, d.Loss, d.Noise = best, max(made.Loss, 0)*scale, made.Noise*scale
	if d.Grade = gradeOf(d.Loss, d.Noise, stakes); !d.IsFault() {
		return nil
	}
	why, err := reason.Explain(ctx, v, recheckSeed, best, d.Move)
	d.Advice, d.Ideas = why.Advice().In(words.SpeakingTo(d.Seat, cast)), why.Missed()
	return err
}

func gradeOf(loss, noise float64, stakes bot.Stakes) Grade {
	switch {
	case loss <= faultStdErrs*noise, loss < min(inaccuracyShare*stakes.Typical, stakes.Scale):
		return Good
	case loss < min(mistakeShare*stakes.Typical, mistakePoints*stakes.Scale):
		return Inaccuracy
	case loss < blunderShare*stakes.Typical:
		return Mistake
	default:
		return Blunder
	}
}
