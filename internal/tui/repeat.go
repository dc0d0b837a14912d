package tui

import (
	"image"
	"time"

	"dominoes/internal/tui/widget"

	tea "github.com/charmbracelet/bubbletea"
)

// A stage is a screen, and where it stands.
type stage struct {
	screen widget.Screen
	widget.Stage
}

const (
	// repeatGap is longer than the slowest double-click, and than the wait before a
	// held key starts to repeat.
	repeatGap = 800 * time.Millisecond
	// heldGap is slower than keyboards repeat, and faster than fingers do.
	heldGap = 120 * time.Millisecond
	// patience is how long someone must go on tapping to show that they mean it.
	patience = 3 * time.Second
)

// repeatNotice stands in the help bar while repeats are being dropped.
const repeatNotice = " That was pressed twice. Let go for a moment…"

// A gesture is an input that can act. The zero gesture is any other.
type gesture struct {
	kind gestureKind
	at   image.Point // of a click
}

type gestureKind uint8

const (
	goingOn gestureKind = iota + 1
	moving
	clicking
)

func gestureOf(msg tea.Msg) gesture {
	switch msg := msg.(type) {
	case tea.MouseMsg:
		if msg.Button == tea.MouseButtonLeft {
			return gesture{clicking, image.Pt(msg.X, msg.Y)}
		}
	case tea.KeyMsg:
		switch name := msg.String(); {
		case name == " ":
			return gesture{kind: goingOn}
		case name == "enter", name == "m", len(name) == 1 && "1" <= name && name <= "9":
			return gesture{kind: moving}
		}
	}
	return gesture{}
}

// repeats reports whether two gestures are the same, allowing for an unsteady hand.
func (g gesture) repeats(last gesture) bool {
	return g.kind != 0 && g.kind == last.kind && g.at.Sub(last.at).In(image.Rect(-2, -1, 3, 2))
}

// A repeatGuard drops a repeated press that would act on a new stage.
type repeatGuard struct {
	last     gesture
	lastAt   time.Time
	stage    stage     // on which the last press that was let through acted
	passedAt time.Time // when it did
	dropping bool      // a repeat now would be dropped, and the person has made one
}

// A repeatsOver message comes a [repeatGap] after a press that was dropped.
type repeatsOver struct{ after time.Time }

// admits notes a press, and reports whether it may act on a stage.
func (r *repeatGuard) admits(g gesture, at stage, now time.Time) bool {
	gap := now.Sub(r.lastAt)
	repeated := g.repeats(r.last) && gap < repeatGap && (gap < heldGap || now.Sub(r.passedAt) < patience)
	guarded := at.Exposed || g.kind == clicking && at.Stage != widget.Stage{}
	r.last, r.lastAt, r.dropping = g, now, repeated && guarded && at != r.stage
	if !r.dropping {
		r.stage, r.passedAt = at, now
	}
	return !r.dropping
}
