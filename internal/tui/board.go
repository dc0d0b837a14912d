package tui

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render"
)

// A board draws scenes, and keeps how they are being looked at: unfolded or not,
// scrolled, and with or without a panel that is in the way.
type board struct {
	frame    *render.Frame // the last one drawn, for the mouse; nil before the first
	unfolded bool
	scroll   image.Point
	peeking  bool // the panel is put aside
}

// scrollStep is how far an arrow key scrolls.
var scrollStep = image.Pt(8, 2)

// reset follows a change of position.
func (b *board) reset() {
	if b.peeking = false; !b.unfolded {
		b.scroll = image.Point{}
	}
}

func (b *board) draw(scene render.Scene, theme *render.Theme, width, height int) string {
	scene.Unfold, scene.Scroll = b.unfolded, b.scroll
	if b.peeking {
		scene.Panel = nil
	}
	b.frame = render.Draw(scene, theme, width, height)
	return b.frame.String()
}

// covered reports whether Tab has a panel to put aside or to bring back.
func (b *board) covered() bool { return b.peeking || b.frame != nil && b.frame.Covered }

// scrolls reports whether the arrow keys have anything to scroll.
func (b *board) scrolls() bool { return b.frame != nil && b.frame.MaxScroll != image.Point{} }

// press takes a key, and reports whether it was one of the board's. Tab is one
// only when the screen says that it may peek.
func (b *board) press(msg tea.KeyMsg, mayPeek bool) bool {
	direction, isArrow := directionOf(msg)
	switch {
	case key.Matches(msg, keyUnfold), key.Matches(msg, keyBack) && b.unfolded:
		b.unfolded, b.scroll = !b.unfolded, image.Point{}
	case key.Matches(msg, keyNext) && mayPeek && b.covered():
		b.peeking, b.scroll = !b.peeking, image.Point{}
	case isArrow && b.scrolls():
		b.scroll.X = min(max(b.scroll.X+direction.X*scrollStep.X, 0), b.frame.MaxScroll.X)
		b.scroll.Y = min(max(b.scroll.Y+direction.Y*scrollStep.Y, 0), b.frame.MaxScroll.Y)
	default:
		return false
	}
	return true
}

// click returns what is under the mouse, and reports whether the board has dealt
// with it.
func (b *board) click(at image.Point) (hit render.Hit, used bool) {
	if b.frame != nil {
		hit, _ = b.frame.At(at.X, at.Y)
	}
	return hit, hit.Kind == render.HitFold && b.press(keyOf(keyUnfold), false)
}

// keys lists the board's keys that are worth a place at the front of the help bar.
func (b *board) keys(mayPeek bool) []key.Binding {
	var keys []key.Binding
	if b.scrolls() {
		keys = append(keys, doing(bind("arrows", "", "down", "up", "left", "right"), "scroll"))
	}
	switch {
	case b.unfolded:
		keys = append(keys, doing(keyUnfold, "fold"))
	case mayPeek && b.peeking:
		keys = append(keys, doing(keyNext, "see result"))
	case mayPeek && b.covered():
		keys = append(keys, doing(keyNext, "see table"))
	}
	return keys
}

// foldKeys lists z, if there is anything to unfold.
func (b *board) foldKeys() []key.Binding {
	if b.frame == nil || !b.frame.Folded || b.unfolded {
		return nil
	}
	return []key.Binding{keyUnfold}
}
