package notes

import (
	"errors"
	"fmt"
	"slices"

	"dominoes/internal/words"
	"dominoes/rules"
)

// This file says in a player's words what an entry contradicts. It names only tiles
// that were seen, or that every deal would put in one place.

// A Contradiction refuses an entry that is at odds with what was noted before it.
type Contradiction string

func (c Contradiction) Error() string { return string(c) }

// explain rewords the engine's refusal of an entry, where the notes can say more.
func (r *Round) explain(e Entry, err error) error {
	seat := r.public.Turn()
	var refusal rules.Refusal
	errors.As(err, &refusal)
	tile, names := e.Tile()
	switch refusal := refusal.(type) {
	case nil, rules.NotHeld:
		if names && e.Named == r.Knows(seat) && !r.evidence.unseen.Has(tile) {
			return r.misplaced(tile)
		}
	case rules.MustLead:
		if !r.Knows(seat) {
			return fmt.Errorf("%s, and would have been led before it", r.whereabouts(refusal.Tile))
		}
	case rules.LeadFirst:
		if r.leadIsForced() {
			return errors.New("the table is empty: the round opens with the highest double, laid by itself")
		}
	}
	return err
}

// misplaced refuses a tile that is not among the unseen ones.
func (r *Round) misplaced(t rules.Tile) error {
	if !r.public.Options().Tiles().Has(t) {
		return errors.New(r.whereabouts(t))
	}
	return Contradiction(r.whereabouts(t))
}

// whereabouts says where a tile is that is not among the unseen ones.
func (r *Round) whereabouts(t rules.Tile) string {
	for _, seat := range r.Known() {
		if r.View(seat).Hand(seat).Has(t) {
			return fmt.Sprintf("%s is in %s's hand", t, r.names[seat])
		}
	}
	if r.public.Played().Has(t) {
		return fmt.Sprintf("%s is already on the table", t)
	}
	return fmt.Sprintf("%s is not in a double-%d set", t, r.public.Options().Highest())
}

// lacked says why no slot of a seat could hold a tile. Its newest allows the most, so
// the latest miss that rules the tile out speaks for the whole hand.
func (r *Round) lacked(seat rules.Seat, t rules.Tile) string {
	var newest slot
	for _, s := range r.evidence.slots {
		if s.seat == seat {
			newest = s
		}
	}
	for _, m := range slices.Backward(r.evidence.misses) {
		if shown := m.wanted & newest.lacks & t.Numbers(); m.seat == seat && shown != 0 {
			deed := "passed"
			if m.drew {
				deed = "drew"
			}
			return fmt.Sprintf("%s %s at move %d, and so had no %s, and no tile drawn since can be this one", r.names[seat], deed, m.move, shown)
		}
	}
	return fmt.Sprintf("%s would have been led before %s, so it was not dealt, and %s has no drawn tile that it could be",
		t, r.Entries()[0].Move.Tile(), r.names[seat])
}

// outranked says why the tile that must lead cannot be the best that was dealt.
func (r *Round) outranked() string {
	if r.public.Boneyard() == 0 {
		return "every tile is dealt, so someone holds one that leads before it"
	}
	return "the tiles that lead before it cannot all be among the " + words.Count(r.public.Boneyard(), "tile") + " left undealt"
}

// tooFew says how an entry leaves too few tiles for the unseen hands.
func (r *Round) tooFew(e Entry, short *shortage) string {
	tile, names := e.Tile()
	switch {
	case r.leadIsForced():
		return r.outranked()
	case names:
		return fmt.Sprintf("%s must be elsewhere: %s", tile, r.needs(short, "other "))
	default:
		return fmt.Sprintf("that hand must have %s: otherwise %s", anyOf(r.public.Wanted()), r.needs(short, ""))
	}
}

// anyOf names some numbers as alternatives, like "a 3 or 6".
func anyOf(numbers rules.Numbers) string {
	if numbers.Len() > 1 {
		return "a tile with " + numbers.String()
	}
	return words.Number(slices.Collect(numbers.All())[0])
}

// needs puts a shortage in words, like "Noor holds 5 tiles with no 3 or 6, and only 4
// unseen tiles could be those".
func (r *Round) needs(short *shortage, other string) string {
	var holdings []string
	for seat := range r.public.Options().Seats() {
		own := slices.DeleteFunc(slices.Clone(short.slots), func(s slot) bool { return s.seat != seat })
		if len(own) == 0 {
			continue
		}
		holding, newest := r.names[seat]+" holds "+words.Count(len(own), "tile"), own[len(own)-1]
		if newest.lacks != 0 {
			holding += " with no " + newest.lacks.String()
		}
		if !newest.drawn && !r.evidence.notDealt.Intersect(r.evidence.unseen).IsEmpty() {
			holding += " (none to beat the lead)"
		}
		holdings = append(holdings, holding)
	}
	supply := "no " + other + "unseen tile"
	if n := short.tiles.Len(); n > 0 {
		supply = "only " + words.Count(n, other+"unseen tile")
	}
	return fmt.Sprintf("%s, and %s could be there", words.List(holdings), supply)
}
