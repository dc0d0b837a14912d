package pairs

import "dominoes/rules"

// A history is what the round so far shows of how it is being played.
type history struct {
	waits    int  // turns in a row that have shown nothing new, before this one
	shownNew bool // this turn has shown a new tile
	// reckless marks those who keep turning up a second new tile, and have never shown an
	// old one in vain. Seats count from the player to move.
	reckless    [mostSeats]bool
	anyReckless bool
}

// recklessTurns is how many such turns it takes to be thought reckless.
const recklessTurns = 3

func historyOf(v *rules.View) (h history) {
	var (
		seen                = map[rules.Cell]bool{}
		twoNew, otherMisses [mostSeats]int // missed turns that showed only new tiles, and the others
		shown               int            // new tiles in this turn
	)
	for _, event := range v.History() {
		switch e := event.(type) {
		case rules.TurnedUp:
			if !seen[e.Cell] {
				seen[e.Cell] = true
				shown++
			}
		case rules.Paired:
			h.waits, shown = 0, 0
		case rules.Missed:
			if h.waits++; shown > 0 {
				h.waits = 0
			}
			if shown == 2 {
				twoNew[e.Seat]++
			} else {
				otherMisses[e.Seat]++
			}
			shown = 0
		}
	}
	h.shownNew = shown > 0
	players := v.Options().Players()
	for after := 1; after < players; after++ {
		seat := (int(v.Turn()) + after) % players
		h.reckless[after] = twoNew[seat] >= recklessTurns && otherMisses[seat] == 0
		h.anyReckless = h.anyReckless || h.reckless[after]
	}
	return h
}
