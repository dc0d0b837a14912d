package rules

import "math/bits"

// appendMoves appends m, which must be a move with the tile 0-0, once for each
// tile of a set without twins, with that tile filled in.
//
// A search spends more time here than anywhere else, and a processor cannot guess
// how many tiles will fit. So where there is room this writes four moves at a
// time without looking, and keeps as many as there were tiles.
func (s TileSet) appendMoves(moves []Move, m Move) []Move {
	end := len(moves) + bits.OnesCount64(s.a)
	if s.b|s.c != 0 || end+4 > cap(moves) {
		return s.appendSingly(moves, m)
	}
	for n, first := len(moves), s.a; ; n += 4 {
		second := first & (first - 1)
		third := second & (second - 1)
		fourth := third & (third - 1)
		next := moves[n : n+4]
		next[0], next[1], next[2], next[3] = m.advanced(first), m.advanced(second), m.advanced(third), m.advanced(fourth)
		if first = fourth & (fourth - 1); first == 0 {
			return moves[:end]
		}
	}
}

// appendSingly is [TileSet.appendMoves] the plain way.
func (s TileSet) appendSingly(moves []Move, m Move) []Move {
	for _, word := range [...]uint64{s.a, s.b, s.c} {
		for ; word != 0; word &= word - 1 {
			moves = append(moves, m.advanced(word))
		}
		m.packed += 64
	}
	return moves
}

// advanced returns m with its tile raised by the position of a word's lowest bit.
func (m Move) advanced(word uint64) Move {
	return Move{m.packed + uint32(bits.TrailingZeros64(word))}
}
