package bot

import (
	"context"

	"dominoes/internal/player"
	"dominoes/rules"
)

// ChooseHastily is [Choose] with a master that works a tenth as hard as the expert.
func ChooseHastily(ctx context.Context, level player.Level, v *rules.View, seed uint64) (rules.Move, error) {
	return choose(ctx, level, v, seed, 10)
}
