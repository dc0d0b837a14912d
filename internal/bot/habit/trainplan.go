package habit

import (
	"dominoes/internal/chain"
	"dominoes/rules"
)

// A trainPlan is the chain that a player means to lay on their own train.
type trainPlan struct {
	hand  rules.TileSet // that it was made for
	from  int           // the number at the end of the train
	chain []rules.Tile
	tiles rules.TileSet // of the chain
}

// update makes the plan fit a hand and the end of its train.
func (p *trainPlan) update(o *rules.Options, hand rules.TileSet, from int) {
	if hand != p.hand || from != p.from {
		best := chain.Heavy(p.chain, o, hand, from)
		*p = trainPlan{hand: hand, from: from, chain: best, tiles: rules.NewTileSet(best...)}
	}
}

// The roles of a tile in a plan.
const (
	spareTile = iota
	nextTile
	middleTile
	lastTile
)

func (p *trainPlan) role(tile rules.Tile) int {
	switch {
	case !p.tiles.Has(tile):
		return spareTile
	case tile == p.chain[0]:
		return nextTile
	case tile == p.chain[len(p.chain)-1]:
		return lastTile
	default:
		return middleTile
	}
}
