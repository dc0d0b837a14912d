// Package tabletop is what the screens that show a table share: the [Surface] that
// it is drawn on, the [Picker] of moves, the scene of a view, and the pages about it.
package tabletop

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render"
	"dominoes/internal/render/motion"
	"dominoes/internal/tui/widget"
)

// A Surface draws scenes, and keeps how they are being looked at: unfolded or not,
// scrolled, and with or without a panel that is in the way. It moves from each position
// to the next.
type Surface struct {
	unfolded bool
	scroll   image.Point
	peeking  bool // the panel is put aside
	film     film
}

// scrollStep is how far an arrow key Scrolls.
var scrollStep = image.Pt(8, 2)

// Follow takes up a change of position. The next scene is reached by motion, and any
// cues play once that is over.
func (s *Surface) Follow(then ...motion.Cue) {
	s.film.due, s.film.then = true, then
	if s.peeking = false; !s.unfolded {
		s.scroll = image.Point{}
	}
}

// Frame returns the last frame drawn, or nil before the first.
func (s *Surface) Frame() *render.Frame { return s.film.frame }

// Unfolded reports whether every tile is shown, however far that must scroll.
func (s *Surface) Unfolded() bool { return s.unfolded }

// Paint draws a scene as it is being looked at.
func (s *Surface) Paint(scene render.Scene, theme *render.Theme, width, height int) string {
	scene.Unfold, scene.Scroll = s.unfolded, s.scroll
	if s.peeking {
		scene.Panel = nil
	}
	return s.film.show(scene, theme, image.Pt(width, height))
}

// covered reports whether Tab has a panel to put aside or to bring back.
func (s *Surface) covered() bool { return s.peeking || s.film.frame != nil && s.film.frame.Covered }

// Scrolls reports whether the arrow keys have anything to scroll.
func (s *Surface) Scrolls() bool {
	return s.film.frame != nil && s.film.frame.MaxScroll != image.Point{}
}

// Looks takes a key, and reports whether it was one of the surface's. Tab is one
// only when the screen says that it may peek.
func (s *Surface) Looks(msg tea.KeyMsg, mayPeek bool) bool {
	direction, isArrow := directionOf(msg)
	switch {
	case widget.Is(msg, keyUnfold), widget.Is(msg, widget.KeyBack) && s.unfolded:
		s.unfolded, s.scroll = !s.unfolded, image.Point{}
	case widget.Is(msg, widget.KeyNext) && mayPeek && s.covered():
		s.peeking, s.scroll = !s.peeking, image.Point{}
	case isArrow && s.Scrolls():
		s.scroll.X = min(max(s.scroll.X+direction.X*scrollStep.X, 0), s.film.frame.MaxScroll.X)
		s.scroll.Y = min(max(s.scroll.Y+direction.Y*scrollStep.Y, 0), s.film.frame.MaxScroll.Y)
	default:
		return false
	}
	return true
}

// At returns what is under the mouse, and reports whether the surface has dealt
// with it.
func (s *Surface) At(at image.Point) (hit render.Hit, used bool) {
	if s.film.frame != nil {
		hit, _ = s.film.frame.At(at.X, at.Y)
	}
	return hit, hit.Kind == render.HitFold && s.Looks(keyUnfold.Msg(), false)
}

// LookKeys lists the surface's keys that are worth a place at the front of the help bar.
func (s *Surface) LookKeys(mayPeek bool) []widget.Key {
	var keys []widget.Key
	if s.Scrolls() {
		keys = append(keys, widget.NewKey("arrows", "scroll", "down", "up", "left", "right"))
	}
	switch {
	case s.unfolded:
		keys = append(keys, keyUnfold.Doing("fold"))
	case mayPeek && s.peeking:
		keys = append(keys, widget.KeyNext.Doing("see result"))
	case mayPeek && s.covered():
		keys = append(keys, widget.KeyNext.Doing("see table"))
	}
	return keys
}

// UnfoldKey returns z, if there is anything to unfold.
func (s *Surface) UnfoldKey() widget.Key {
	return keyUnfold.If(s.film.frame != nil && s.film.frame.Folded && !s.unfolded)
}
