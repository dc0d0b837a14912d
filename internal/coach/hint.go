package coach

import (
	"context"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A Tip is a move, and why to make it.
type Tip struct {
	Move    rules.Move
	Level   player.Level // whose choice it is
	Forced  bool         // it is the only legal move
	Reasons []Reason     // the most telling first

	// Ranked has every legal move, best first. It is empty for a forced move, and
	// for any level but the expert.
	Ranked   []Alternative
	Exact    bool // the ranking is proved against every reply
	ForMatch bool // the ranking weighs the chance of winning the match
}

// CloseMoves returns the other moves that are too near to tell from the tip's.
func (t Tip) CloseMoves() (moves []rules.Move) {
	for _, a := range t.Ranked {
		if a.Close && a.Move != t.Move {
			moves = append(moves, a.Move)
		}
	}
	return moves
}

// An Alternative is a legal move as the expert rates it.
type Alternative struct {
	Move  rules.Move
	Value float64 // the margin to expect from the round
	Loss  float64 // against the best move
	Close bool    // it is the best move, or too near to tell from it
}

// closeStdErrs is the number of standard errors within which two moves are level.
const closeStdErrs = 2

// Hint returns the move that a level would make for the viewer, with its reasons.
// Its errors are those of [bot.Choose].
func Hint(ctx context.Context, level player.Level, v *rules.View, seed uint64) (Tip, error) {
	legal := v.Legal()
	if len(legal) == 1 {
		return Tip{Move: legal[0], Level: level, Forced: true}, nil
	}
	if level == player.Expert {
		analysis, err := bot.Analyse(ctx, v, seed)
		if err != nil {
			return Tip{}, err
		}
		return expertTip(v, analysis), nil
	}
	move, err := bot.Choose(ctx, level, v, seed)
	if err != nil {
		return Tip{}, err
	}
	return Tip{Move: move, Level: level, Reasons: newPosition(v).reasons(move, legal)}, nil
}

// expertTip explains the best move of an analysis.
func expertTip(v *rules.View, a bot.Analysis) Tip {
	tip := Tip{Move: a.Moves[0].Move, Level: player.Expert, Exact: a.Exact, ForMatch: a.ForMatch}
	scale := 1.0
	if a.ForMatch {
		scale = matchStakeScale(v, bot.StakesOf(v).Typical)
	}
	var rivals []rules.Move // the clearly worse moves, or with none of those, all the others
	for _, rating := range a.Moves {
		near := rating.Loss <= closeStdErrs*rating.Noise
		tip.Ranked = append(tip.Ranked, Alternative{rating.Move, rating.Value * scale, rating.Loss * scale, near})
		if !near {
			rivals = append(rivals, rating.Move)
		}
	}
	if rivals == nil {
		rivals = tip.CloseMoves()
	}
	tip.Reasons = newPosition(v).reasons(tip.Move, rivals)
	return tip
}
