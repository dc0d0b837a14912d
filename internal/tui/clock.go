package tui

import (
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render/motion"
	"dominoes/internal/tui/widget"
)

// A nextFrame message is a tick of the clock that motion runs on.
type nextFrame struct{}

// Skippable tells a busy server that it need not send this frame.
func (nextFrame) Skippable() {}

// stillness is the motion of a screen that has none.
type stillness struct{}

func (stillness) Moving() bool { return false }
func (stillness) Advance()     {}
func (stillness) Settle()      {}

// motion returns that of the top screen.
func (m *model) motion() widget.Motion {
	if mover, ok := m.window.Top().(widget.Mover); ok {
		return mover.Motion()
	}
	return stillness{}
}

// animate keeps one timer set for as long as something moves. The clock waits for the
// window's size, without which nothing is drawn.
func (m *model) animate() tea.Cmd {
	if !m.window.Animated {
		m.motion().Settle()
	}
	if m.ticking || !m.motion().Moving() || m.size == (image.Point{}) {
		return nil
	}
	m.ticking = true
	return m.after(motion.Tick, func(time.Time) tea.Msg { return nextFrame{} })
}
