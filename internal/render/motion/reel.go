// Package motion makes the frames between one scene and the next. [Between] reads what
// happened from the later scene's view, so it cannot show a hidden tile, and returns a
// [Reel]. A reel knows no clock: whoever plays it counts the frames, one to a [Tick].
//
// Every frame is the later scene itself, less what is still on its way, and with that
// painted over it. So the table says what is true from the first frame on.
package motion

import (
	"slices"
	"time"

	"dominoes/internal/render"
	"dominoes/internal/render/canvas"
)

// Tick is how long one frame shows.
const Tick = time.Second / 28

// A Cue is one thing that moves, and when. Until it is over its functions are told its
// progress: below 0 before it starts, and then between 0 and 1. Either may be nil.
type Cue struct {
	Start, Frames int
	// Dress changes the scene, as by leaving a tile out. It must not write through the
	// scene's slices or pointers, which are the still scene's too.
	Dress func(s *render.Scene, progress float64)
	// Paint paints over the table.
	Paint func(on Stage, progress float64)
}

// A Stage is a table that has been drawn, and where everything lies on it.
type Stage struct {
	Canvas *canvas.Canvas
	*render.Frame
}

// A Reel is the cues of one motion, the uppermost last. The nil Reel is a still table.
type Reel []Cue

// Frames returns how many frames come before the still one.
func (r Reel) Frames() (n int) {
	for _, cue := range r {
		n = max(n, cue.Start+cue.Frames)
	}
	return n
}

// Then returns the reel with more cues, whose starts count from its end.
func (r Reel) Then(cues ...Cue) Reel {
	end := r.Frames()
	r = slices.Clip(r)
	for _, cue := range cues {
		cue.Start += end
		r = append(r, cue)
	}
	return r
}

// Dress returns the scene of a frame, counted from 0. From [Reel.Frames] on, that is the
// still scene.
func (r Reel) Dress(s render.Scene, frame int) render.Scene {
	if frame >= r.Frames() {
		return s
	}
	for _, cue := range r {
		if t := cue.progress(frame); t < 1 && cue.Dress != nil {
			cue.Dress(&s, t)
		}
	}
	under := s.Overlay
	s.Overlay = func(c *canvas.Canvas, f *render.Frame) {
		if under != nil {
			under(c, f)
		}
		for _, cue := range r {
			if t := cue.progress(frame); t < 1 && cue.Paint != nil {
				cue.Paint(Stage{c, f}, t)
			}
		}
	}
	return s
}

// progress is taken in the middle of a frame, so that none is spent standing at an end.
func (c Cue) progress(frame int) float64 { return (float64(frame-c.Start) + 0.5) / float64(c.Frames) }
