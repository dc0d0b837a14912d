package tabletop

import (
	"image"

	"dominoes/internal/render"
	"dominoes/internal/render/motion"
	"dominoes/internal/tui/widget"
)

// A film is what a surface shows, and how far its motion has got.
type film struct {
	easel  render.Easel
	theme  *render.Theme
	window image.Point
	scene  render.Scene  // the last, as it is when still
	frame  *render.Frame // the last
	text   string        // that is showing, which is an earlier frame's if the meter skips this

	reel  motion.Reel
	at    int // the frame of the reel that is showing
	moves int // how many of its frames are those of moves, and so metered
	meter *motion.Meter

	due  bool         // the position has changed since the last scene
	then []motion.Cue // to play after the motion that is due
}

// Motion implements [widget.Mover].
func (s *Surface) Motion() widget.Motion { return &s.film }

// show draws the next scene, at the frame that its motion has reached.
func (f *film) show(scene render.Scene, theme *render.Theme, window image.Point) string {
	if window != f.window {
		f.moves = 0 // An earlier frame would not fit.
	}
	if f.theme, f.window = theme, window; f.due {
		f.load(scene)
	}
	f.scene, f.due, f.then = scene, false, nil
	f.frame = f.draw(f.at)
	if f.text = f.frame.String(); f.reel != nil && f.at < f.moves {
		f.text = f.meter.Show(f.at, f.text, func() string { return f.draw(f.moves).String() })
	}
	return f.text
}

// load starts the motion to a scene, in place of any under way to another position.
func (f *film) load(scene render.Scene) {
	reel, then := motion.Between(f.scene, f.frame, scene), append(motion.CountUp(f.scene, scene), f.then...)
	if reel == nil && then == nil && motion.Same(f.scene, scene) {
		return
	}
	f.reel, f.at, f.moves = reel.Then(then...), 0, 0
	if scene.View.MoveCount() > 0 {
		f.moves, f.meter = reel.Frames(), motion.NewMeter(reel.Frames(), f.window.X*f.window.Y, f.text)
	}
}

func (f *film) draw(frame int) *render.Frame {
	return f.easel.Draw(f.reel.Dress(f.scene, frame), f.theme, f.window.X, f.window.Y)
}

func (f *film) Moving() bool { return f.due || f.reel != nil }

func (f *film) Advance() {
	f.due, f.then = false, nil
	if f.at++; f.at >= f.reel.Frames() {
		f.reel, f.meter = nil, nil
	}
}

// Settle draws the still frame, as the next click is looked up in it.
func (f *film) Settle() {
	if f.reel != nil {
		f.frame = f.draw(f.reel.Frames())
	}
	f.reel, f.meter, f.due, f.then = nil, nil, false, nil
}
