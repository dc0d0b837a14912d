package rules

// Drawable returns how many tiles of the boneyard can ever be drawn.
func (t *Table) Drawable() int {
	if t.opts.drawing == drawNever {
		return 0
	}
	return max(int(t.stock)-t.opts.reserve, 0)
}

// MayDraw reports whether the player to move draws, rather than passes, when no
// tile fits.
func (t *Table) MayDraw() bool {
	return t.Drawable() > 0 && (!t.drew || t.opts.drawing == drawUntil)
}

// stuckMove returns the one move of a player who has no tile that fits.
func (t *Table) stuckMove() Move {
	if t.MayDraw() {
		return DrawMove()
	}
	return PassMove()
}

// checkStuck judges a draw or a pass by a player who holds hand.
func (t *Table) checkStuck(hand TileSet, m Move) Refusal {
	fits := hand.Showing(t.Wanted())
	switch {
	case m.Kind() == KindDraw && t.opts.drawing == drawNever:
		return NoDrawing{}
	case t.played.IsEmpty():
		return t.leadFirst(hand)
	case !fits.IsEmpty():
		return MustPlay{Fits: fits}
	case m == t.stuckMove():
		return nil
	case m.Kind() == KindPass:
		return MustDraw{}
	case t.Drawable() == 0:
		return BoneyardEmpty{Reserved: int(t.stock)}
	default:
		return DrewAlready{}
	}
}

// takeTop moves the top tile of the boneyard to the player to move.
func (r *Round) takeTop() Tile {
	r.stock--
	tile := r.pile[r.stock]
	r.give(tile)
	return tile
}

// draw makes the move of a player who takes a tile for want of one that fits.
func (r *Round) draw() {
	tile := r.takeTop()
	r.drew = true
	if r.logging() {
		emit(r, Drew{Seat: r.turn, Tile: tile, Lacked: r.Wanted()})
	}
}

// blockedByPasses reports whether passes have brought the round to a halt.
func (t *Table) blockedByPasses() bool {
	return int(t.passes) == t.opts.players && (!t.opts.drawsOut || t.Drawable() == 0)
}
