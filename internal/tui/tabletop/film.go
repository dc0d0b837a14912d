package tabletop

import (
	"dominoes/internal/render"
	"dominoes/internal/render/motion"
	"dominoes/internal/tui/widget"
)

// A film is the motion of a surface, and how far it has got.
type film struct {
	reel motion.Reel
	at   int // the frame that is showing

	due  bool         // the position has changed since the last scene
	then []motion.Cue // to play after the motion that is due

	scene render.Scene       // the last, as it is when still
	draw  func(render.Scene) // makes the surface's frame, as that scene's was made
}

// Motion implements [widget.Mover].
func (s *Surface) Motion() widget.Motion { return &s.film }

// load takes the next scene. If the way there from the last frame has any motion, that
// replaces what was under way.
func (f *film) load(scene render.Scene, last *render.Frame) {
	if f.due {
		if reel := motion.Between(f.scene, last, scene).Then(f.then...); len(reel) > 0 || !motion.Same(f.scene, scene) {
			f.reel, f.at = reel, 0
		}
	}
	f.scene, f.due, f.then = scene, false, nil
}

func (f *film) Moving() bool { return f.due || f.reel != nil }

func (f *film) Advance() {
	f.due, f.then = false, nil
	if f.at++; f.at >= f.reel.Frames() {
		f.reel = nil
	}
}

// Settle draws the still frame, as the next click is looked up in it.
func (f *film) Settle() {
	if f.reel != nil {
		f.draw(f.scene)
	}
	f.reel, f.due, f.then = nil, false, nil
}
