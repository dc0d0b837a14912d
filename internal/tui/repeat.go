package tui

import (
	"image"
	"time"

	"dominoes/internal/tui/widget"
	"dominoes/rules"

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
	kind  gestureKind
	at    image.Point // of a click
	enter bool        // the key is Enter, and not a place's label
}

type gestureKind uint8

const (
	goingOn gestureKind = iota + 1
	moving
	clicking
	rematching
)

func gestureOf(msg tea.Msg) gesture {
	switch msg := msg.(type) {
	case tea.MouseMsg:
		if msg.Button == tea.MouseButtonLeft {
			return gesture{kind: clicking, at: image.Pt(msg.X, msg.Y)}
		}
	case tea.KeyMsg:
		switch name := msg.String(); {
		case name == " ":
			return gesture{kind: goingOn}
		case name == "n":
			return gesture{kind: rematching}
		case name == "enter", name == "m", len(name) == 1 && "1" <= name && name <= "9":
			return gesture{kind: moving, enter: name == "enter"}
		}
	}
	return gesture{}
}

// repeats reports whether a gesture is the last one again, at a stage. A hand may be
// unsteady, the more so over a tile; where a click can only go on, its place is no matter.
func (g gesture) repeats(last gesture, at stage) bool {
	drift := image.Rect(-2, 0, 3, 1)
	if at.Stage != (widget.Stage{}) {
		drift = image.Rect(-8, -2, 9, 3)
	}
	return g.kind != 0 && g.kind == last.kind && (at.Seat == rules.NoSeat || g.at.Sub(last.at).In(drift))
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
	repeated := g.repeats(r.last, at) && gap < repeatGap && (gap < heldGap || now.Sub(r.passedAt) < patience)
	held := g.enter && r.last.enter && (gap < heldGap || r.dropping)
	guarded := at.Exposed || at.Brisk && held || g.kind == clicking && (at.Stage != widget.Stage{} || at.screen != r.stage.screen)
	r.last, r.lastAt, r.dropping = g, now, repeated && guarded && at != r.stage
	if !r.dropping {
		r.stage, r.passedAt = at, now
	}
	return !r.dropping
}
