package coach

import (
	"dominoes/internal/bot"
	"dominoes/rules"
)

// A Tracker does the counting that a careful player does.
type Tracker struct {
	Unseen  rules.TileSet // in other hands or the boneyard
	Lacks   []Lack        // of the seats that are known to lack a number
	Highest int           // the set's highest number
}

// A Lack is the numbers that are known not to be in a seat's hand.
type Lack struct {
	Seat    rules.Seat
	Numbers rules.Numbers
}

// Track counts what the viewer has not seen. It reports false in a game where
// remembering is the whole skill.
func Track(v *rules.View) (Tracker, bool) {
	o := v.Options()
	if o.Has(rules.TraitPairs) {
		return Tracker{}, false
	}
	t := Tracker{Unseen: v.Unseen(), Highest: o.Highest()}
	for seat, numbers := range bot.Lacks(v) {
		if numbers != 0 {
			t.Lacks = append(t.Lacks, Lack{rules.Seat(seat), numbers})
		}
	}
	return t, true
}
