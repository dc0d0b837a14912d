package coach

import (
	"context"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/pool"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Judge grades one move as a review by the expert would, from the view that it was made
// with. The only error is that of ctx.
func Judge(ctx context.Context, v *rules.View, made rules.Move, cast words.Cast) (Decision, error) {
	d := Decision{Round: v.Round(), Moves: v.MoveCount(), Seat: v.Seat(), Person: true, Move: made}
	cast.You = v.Seat()
	err := pool.Do(ctx, func() error { return grade(ctx, player.Expert, v, bot.StakesOf(v), cast, &d) })
	return d, err
}
