package engine

import (
	"errors"
	"maps"
	"slices"

	"dominoes/rules"
)

// onTower plays the round again from a deal that fits it. Any tiles will do for those that
// the others have not laid, but that an eliminated player had none with a place. Which
// those are is known only at that moment, so each elimination may take another deal.
func (h history) onTower() (*rules.View, error) {
	stuck := map[rules.Seat]rules.TileSet{} // the tiles that had no place when a seat passed
	for {
		m, err := h.replay(h.towerDeal(stuck))
		if err == nil {
			return m.View(h.seat), nil
		}
		if _, tried := stuck[m.Turn()]; tried || m.Turn() == h.seat || !errors.As(err, new(rules.MustPlay)) {
			return nil, err
		}
		dead := m.Options().Tiles()
		for tile := range dead.All() {
			if m.Table().LegalFor(rules.NewTileSet(tile))[0].Lays() {
				dead = dead.Without(tile)
			}
		}
		stuck[m.Turn()] = dead
	}
}

// towerDeal gives each of the others the tiles that they laid, in that order, and then
// some that they may have kept.
func (h history) towerDeal(stuck map[rules.Seat]rules.TileSet) (deal rules.Deal) {
	o := h.match.Options()
	taken := make([][]rules.Tile, o.Players()) // by seat: its hand, then each replacement
	taken[h.seat] = slices.Collect(h.dealt.All())
	due := slices.Repeat([]int{o.HandSize()}, o.Players())
	var draws []rules.Seat
	for _, t := range h.turns {
		if t.move.Lays() && len(draws) < o.Tiles().Len()-o.Players()*o.HandSize() {
			draws, due[t.seat] = append(draws, t.seat), due[t.seat]+1
		}
		if t.seat == h.seat && t.shown {
			taken[t.seat] = append(taken[t.seat], t.tile)
		} else if t.seat != h.seat && t.move.Lays() {
			taken[t.seat] = append(taken[t.seat], t.move.Tile())
		}
	}

	rest := o.Tiles().Minus(rules.NewTileSet(slices.Concat(taken...)...))
	give := func(seat rules.Seat, tiles rules.TileSet) {
		for tile := range tiles.Intersect(rest).All() {
			if len(taken[seat]) < due[seat] {
				taken[seat], rest = append(taken[seat], tile), rest.Without(tile)
			}
		}
	}
	// A round goes on with two eliminated at most, and each first takes what the other cannot.
	out := slices.Sorted(maps.Keys(stuck))
	for i, seat := range out {
		give(seat, stuck[seat].Minus(stuck[out[len(out)-1-i]]))
	}
	for _, seat := range out {
		give(seat, stuck[seat])
	}
	for seat := range o.Seats() {
		give(seat, rest)
	}

	next := func(seat rules.Seat, n int) (tiles []rules.Tile) {
		n = min(n, len(taken[seat]))
		tiles, taken[seat] = taken[seat][:n], taken[seat][n:]
		return tiles
	}
	for seat := range o.Seats() {
		deal.Hands = append(deal.Hands, next(seat, o.HandSize()))
	}
	for _, seat := range draws {
		deal.Boneyard = append(deal.Boneyard, next(seat, 1)...)
	}
	return deal
}
