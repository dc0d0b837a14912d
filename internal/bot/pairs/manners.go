package pairs

import "dominoes/rules"

// manners are what the round so far shows of how it is being played.
type manners struct {
	waits int  // turns in a row that have shown nothing new, before this one
	fresh bool // this turn has shown a new tile
	// bold marks those who keep turning up a second new tile, and have never shown an
	// old one in vain. Seats count from the player to move.
	bold    [mostSeats]bool
	anyBold bool
}

// boldTurns is how many such turns it takes to be thought bold.
const boldTurns = 3

func mannersOf(v *rules.View) (m manners) {
	var (
		seen         = map[rules.Cell]bool{}
		dared, spent [mostSeats]int // missed turns that showed only new tiles, and the others
		seat         rules.Seat
		shown        int // new tiles in this turn
	)
	for _, event := range v.History() {
		switch e := event.(type) {
		case rules.TurnedUp:
			if seat = e.Seat; !seen[e.Cell] {
				seen[e.Cell] = true
				shown++
			}
		case rules.Paired:
			m.waits, shown = 0, 0
		case rules.Missed:
			if m.waits++; shown > 0 {
				m.waits = 0
			}
			if shown == 2 {
				dared[seat]++
			} else {
				spent[seat]++
			}
			shown = 0
		}
	}
	m.fresh = shown > 0
	players := v.Options().Players()
	for after := 1; after < players; after++ {
		seat := (int(v.Turn()) + after) % players
		m.bold[after] = dared[seat] >= boldTurns && spent[seat] == 0
		m.anyBold = m.anyBold || m.bold[after]
	}
	return m
}
