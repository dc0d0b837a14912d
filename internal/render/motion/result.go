package motion

import (
	"slices"

	"dominoes/internal/render"
	"dominoes/internal/render/podium"
)

// The lengths of a result's motion, in frames.
const (
	countFrames = 18
	cheerFrames = 36
	holdFrames  = 14 // for which a match's last move is left in view
)

// CountUp returns the cues of a result that has just come up, to follow the move that
// brought it: the hands are turned over, the points counted, and a match's confetti
// falls. A result with a chart may cover the table, so it waits for that move to be seen.
func CountUp(was, now render.Scene) []Cue {
	result := resultOf(now)
	if result == nil || resultOf(was) != nil || was.View == nil || was.View.Round() != now.View.Round() {
		return nil
	}
	cue := Cue{Frames: countFrames, Dress: func(s *render.Scene, progress float64) {
		switch shown := resultOf(*s); {
		case shown == nil: // It has been put aside.
		case progress < 0 && shown.HasStory():
			s.Panel, s.Seats = nil, slices.Clone(s.Seats)
			for seat := range s.Seats {
				s.Seats[seat].Hand = nil
			}
		default:
			counting := *shown
			counting.ToCome = 1 - max(progress, 0)
			s.Panel = &render.Panel{Result: &counting}
		}
	}}
	if len(now.View.Winners()) > 0 {
		cue.Frames = cheerFrames
	}
	if result.HasStory() {
		cue.Start = holdFrames
	}
	return []Cue{cue}
}

func resultOf(s render.Scene) *podium.Result {
	if s.Panel == nil {
		return nil
	}
	return s.Panel.Result
}
