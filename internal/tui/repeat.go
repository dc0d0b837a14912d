package tui

import (
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/rules"
)

// A stage is what a press would act on. A press that is repeated, as by a
// double-click or a held key, must not carry over from one stage to the next.
type stage struct {
	screen  screen
	round   int
	step    int        // tells the pauses of a round apart
	seat    rules.Seat // who is being waited for
	exposed bool       // a key would act for another person, show a hand or skip a result
}

// A stager is a screen that says which stage it is at. Repeats are let through to
// any other.
type stager interface{ stage() stage }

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
	guarded := at.exposed || g.kind == clicking && at != stage{}
	r.last, r.lastAt, r.dropping = g, now, repeated && guarded && at != r.stage
	if !r.dropping {
		r.stage, r.passedAt = at, now
	}
	return !r.dropping
}

// guarded acts on a key or a click, unless it is a repeat to be dropped.
func (a *app) guarded(msg tea.Msg, act func() tea.Cmd) tea.Cmd {
	if click, ok := msg.(tea.MouseMsg); ok && click.Action != tea.MouseActionPress {
		return nil
	}
	var at stage
	if s, ok := a.top().(stager); ok {
		if at = s.stage(); at != (stage{}) {
			at.screen = a.top()
		}
	}
	now := a.now()
	if !a.repeats.admits(gestureOf(msg), at, now) {
		return a.after(repeatGap, func(time.Time) tea.Msg { return repeatsOver{now} })
	}
	a.warnings = nil
	return act()
}
