package notes_test

import (
	"slices"

	"dominoes/internal/notes"
	"dominoes/rules"
)

// This file judges notes by another route than the package's: it looks for a whole deal,
// with every tile matched to the moment at which it left the boneyard, and has a
// [rules.Match] play the moves from it.

// A place is where a tile was in the deal.
type place struct {
	seat rules.Seat // NoSeat if it was never drawn
	from int        // the move that drew it, or -1
	tile *rules.Tile
}

// explained reports whether some deal explains a round's moves and one more.
func explained(waiting *rules.Match, r *notes.Round, next notes.Entry) bool {
	entries := append(r.Entries(), next)
	tables := make([]*rules.Table, len(entries))
	for at := r; tables[0] == nil; at = at.Rewind(at.MoveCount() - 1) {
		tables[at.MoveCount()] = at.Table()
	}
	places := placesOf(r, entries, tables)
	tiles := slices.Collect(tables[0].Unplayed().All())
	if len(places) > len(tiles) {
		return false
	}
	places = append(places, slices.Repeat([]place{{seat: rules.NoSeat, from: len(entries)}}, len(tiles)-len(places))...)
	laidAt := map[rules.Tile]int{}
	for i, e := range entries {
		if e.Move.Lays() {
			laidAt[e.Move.Tile()] = i
		}
	}
	started, _ := r.View(rules.NoSeat).History()[0].(rules.Started)
	forced := tables[0].Played().IsEmpty() && started.Why <= rules.HeaviestTile
	var misses [rules.MaxSeats][]int
	for i, e := range entries {
		if seat := tables[i].Turn(); e.Move == rules.DrawMove() || e.Move == rules.PassMove() {
			misses[seat] = append(misses[seat], i)
		}
	}
	fits := func(p place, t rules.Tile) bool {
		until, laid := laidAt[t]
		switch {
		case p.tile != nil:
			return *p.tile == t
		case p.seat == rules.NoSeat:
			return !laid
		case laid && (tables[until].Turn() != p.seat || until < p.from):
			return false
		case forced && p.from < 0 && t.OutranksAsLead(entries[0].Move.Tile()):
			return false
		}
		return !slices.ContainsFunc(misses[p.seat], func(i int) bool {
			return i > p.from && (!laid || i < until) && tables[i].Wanted()&t.Numbers() != 0
		})
	}
	dealt, ok := perfectMatching(places, tiles, fits)
	return ok && replays(waiting, r.Lead(), places, dealt, entries)
}

// replays reports whether a whole match takes some moves, with a tile dealt to each place.
func replays(waiting *rules.Match, lead rules.Seat, places []place, dealt []rules.Tile, entries []notes.Entry) bool {
	o := waiting.Options()
	deal := rules.Deal{Hands: make([][]rules.Tile, o.Players()), Lead: lead}
	for i, p := range places {
		if p.from < 0 {
			deal.Hands[p.seat] = append(deal.Hands[p.seat], dealt[i])
		} else {
			deal.Boneyard = append(deal.Boneyard, dealt[i])
		}
	}
	whole, err := rules.NewMatchAt(o, waiting.FirstRound(), waiting.StartingScores())
	if err == nil {
		_, err = whole.Start(deal)
	}
	for _, e := range entries {
		if err == nil {
			_, err = whole.Play(e.Move)
		}
	}
	return err == nil
}

// placesOf returns the places of the hands as dealt, and then those of the draws.
func placesOf(r *notes.Round, entries []notes.Entry, tables []*rules.Table) (places []place) {
	for seat, hand := range r.Hands() {
		for i := range tables[0].Options().HandSize() {
			p := place{seat: rules.Seat(seat), from: -1}
			if hand != nil {
				p.tile = &hand[i]
			}
			places = append(places, p)
		}
	}
	for i, e := range entries {
		if p := (place{seat: tables[i].Turn(), from: i}); e.Named {
			p.tile = &e.Drawn
			places = append(places, p)
		} else if e.Move == rules.DrawMove() {
			places = append(places, p)
		}
	}
	return places
}

// perfectMatching returns a tile for each place, if there is a way.
func perfectMatching(places []place, tiles []rules.Tile, fits func(place, rules.Tile) bool) ([]rules.Tile, bool) {
	holders, dealt := slices.Repeat([]int{-1}, len(tiles)), make([]rules.Tile, len(places))
	var seat func(p int, tried []bool) bool
	seat = func(p int, tried []bool) bool {
		for _, free := range [...]bool{true, false} {
			for i, t := range tiles {
				if (holders[i] < 0) != free || tried[i] || !fits(places[p], t) {
					continue
				}
				if tried[i] = true; free || seat(holders[i], tried) {
					holders[i], dealt[p] = p, t
					return true
				}
			}
		}
		return false
	}
	for p := range places {
		if !seat(p, make([]bool, len(tiles))) {
			return nil, false
		}
	}
	return dealt, true
}
