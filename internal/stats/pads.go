package stats

import (
	"slices"

	"dominoes/internal/pad"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// Pads counts the matches that were played with real tiles, and kept on a score pad.
type Pads struct {
	Tally
	Unfinished int
}

// addPads counts score pads, which come newest first. Of copies, the newest that is
// finished stands for the pad, or failing that the newest.
func addPads(entries []store.PadEntry, standing func(name string, game *rules.Game) *Standing) {
	var distinct []*pad.Pad
	index := map[record.ID]int{}
	for _, e := range entries {
		if e.Err != nil || len(e.Pad.Rows()) == 0 {
			continue
		}
		id := e.Pad.Start().ID
		if i, seen := index[id]; !seen || id == 0 {
			index[id], distinct = len(distinct), append(distinct, e.Pad)
		} else if e.Pad.Now().Over() && !distinct[i].Now().Over() {
			distinct[i] = e.Pad
		}
	}
	for _, p := range slices.Backward(distinct) {
		now := p.Now()
		for seat, name := range now.Names {
			if pads := &standing(name, now.Options().Game()).Pads; now.Over() {
				pads.add(slices.Contains(now.Table().Winners(), rules.Seat(seat)))
			} else {
				pads.Unfinished++
			}
		}
	}
}
