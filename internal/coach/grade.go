package coach

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Grade is the coach's verdict on a decision.
type Grade uint8

// The grades, best first. The last three are given only for a loss that is
// beyond the noise.
const (
	Best       Grade = iota // the expert's move, or one proved equal to it
	Good                    // too near the best to tell
	Inaccuracy              // worse, but by little
	Mistake
	Blunder
)

// String returns the grade's name in JSON and on the screen.
func (g Grade) String() string {
	return [...]string{"best", "good", "inaccuracy", "mistake", "blunder"}[g]
}

const (
	// beyondNoise is how many standard errors a loss must exceed to be believed.
	beyondNoise = 3
	// A mistake and a blunder cost these shares of a typical round's margin.
	mistakeShare = 1.0 / 8
	blunderShare = 1.0 / 2
	// sureMistake is a loss that is a mistake however large the margins are.
	sureMistake = 10
)

// The seeds of a review are its own, so that it gives one result for one match.
const (
	findingSeed = 0xc0ac4
	checkSeed   = findingSeed + 1
)

// A grader judges the decisions of one match.
type grader struct {
	// typical is the mean size of a round's margin. It puts games on one scale:
	// half a point is nothing in Mexican Train, and a lot in Skyscraper.
	typical float64
	cast    words.Cast
}

func newGrader(r *record.Record) grader {
	return grader{typicalMargin(r.Match.Options()), words.Cast{Names: r.Names()}}
}

// typicalMargin measures rounds that are played at random.
func typicalMargin(o *rules.Options) float64 {
	const rounds = 200
	var (
		src    = rand.NewPCG(findingSeed, 0)
		random = rand.New(src)
		r      rules.Round
		moves  []rules.Move
		sum    float64
	)
	for range rounds {
		for r.Shuffle(o, src); !r.Over(); {
			moves = r.Moves(moves[:0])
			r.Apply(moves[random.IntN(len(moves))])
		}
		sum += math.Abs(bot.Margin(&r.Table, 0))
	}
	return sum / rounds
}

// grade completes a decision that was made with a view.
func (g grader) grade(ctx context.Context, v *rules.View, d *Decision) error {
	analysis, err := bot.Analyse(ctx, v, findingSeed)
	if err != nil {
		return err
	}
	best, rating := analysis.Moves[0].Move, ratingOf(analysis, d.Move)
	if d.Move == best || analysis.Exact && rating.Loss == 0 {
		d.Best, d.Grade = d.Move, Best
		return nil
	}
	if !analysis.Exact {
		// The best of many estimates is likely to have been lucky, which would blame
		// the player for noise. So the two moves are measured again, on new deals.
		if rating, err = compare(ctx, v, best, d.Move); err != nil {
			return err
		}
	}
	d.Best, d.Loss, d.Noise = best, max(rating.Loss, 0), rating.Noise
	if d.Grade = g.gradeOf(d.Loss, d.Noise); d.Grade > Good {
		cast, points := speakingTo(d.Seat, g.cast), newPosition(v).points(best, []rules.Move{d.Move})
		d.Advice = reason(cast, "better to "+cast.Move(best), points, "it does better when the round is played out", "")
	}
	return nil
}

func (g grader) gradeOf(loss, noise float64) Grade {
	switch {
	case loss <= beyondNoise*noise:
		return Good
	case loss < min(mistakeShare*g.typical, sureMistake):
		return Inaccuracy
	case loss < blunderShare*g.typical:
		return Mistake
	default:
		return Blunder
	}
}

func ratingOf(a bot.Analysis, move rules.Move) bot.Rating {
	return a.Moves[slices.IndexFunc(a.Moves, func(r bot.Rating) bool { return r.Move == move })]
}

// compare rates a move against another on deals that did not choose either.
func compare(ctx context.Context, v *rules.View, best, move rules.Move) (bot.Rating, error) {
	analysis, err := bot.Analyse(ctx, v, checkSeed)
	if err != nil {
		return bot.Rating{}, err
	}
	a, b := ratingOf(analysis, best), ratingOf(analysis, move)
	return bot.Rating{Move: move, Value: b.Value, Loss: b.Loss - a.Loss, Noise: math.Hypot(a.Noise, b.Noise)}, nil
}
