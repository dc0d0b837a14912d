package stats

import (
	"slices"

	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// Pads counts the matches that were played with real tiles, and kept on a score pad.
type Pads struct {
	Tally
	Unfinished int
}

// addPads counts score pads, which come newest first. Of copies, the newest stands
// for the pad.
func addPads(entries []store.PadEntry, standing func(name string, game *rules.Game) *Standing) {
	seen := map[record.ID]bool{}
	for _, e := range entries {
		if e.Err != nil || len(e.Pad.Rows()) == 0 || seen[e.Pad.Start().ID] {
			continue
		}
		seen[e.Pad.Start().ID] = e.Pad.Start().ID != 0
		now := e.Pad.Now()
		for seat, name := range now.Names {
			if pads := &standing(name, now.Options().Game()).Pads; now.Over() {
				pads.add(slices.Contains(now.Table().Winners(), rules.Seat(seat)))
			} else {
				pads.Unfinished++
			}
		}
	}
}
