package tabletop

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/tracker"
	"dominoes/internal/present"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Coaching is what the coach has on the table for one position. It works from a view,
// so it shows only what the person at the keyboard may know.
type Coaching struct {
	Waiting  bool // for a tip
	tip      *coach.Tip
	ranking  bool // the tip's alternatives are shown
	tracking trackerPage
	tracker  tracker.Tracker // while one of its pages is shown
}

// A trackerPage is what the tracker shows. Its key goes through them in turn.
type trackerPage uint8

const (
	noTracker trackerPage = iota
	byHolder
	byNumber
	trackerPages
)

// Open reports whether a panel is shown.
func (c *Coaching) Open() bool { return c.ranking || c.tracking != noTracker }

// Silent reports whether the coach has nothing on the table.
func (c *Coaching) Silent() bool { return c.tip == nil && !c.Open() }

// Close closes a panel, and reports whether there was one.
func (c *Coaching) Close() bool {
	was := c.Open()
	c.ranking, c.tracking = false, noTracker
	return was
}

// Interrupt notes that its work has been cancelled, as its screen was covered. Only a tip stays.
func (c *Coaching) Interrupt() { *c = Coaching{tip: c.tip} }

// Ideas returns those that the tip names, if there is one.
func (c *Coaching) Ideas() []idea.Idea {
	if c.tip == nil {
		return nil
	}
	return c.tip.Ideas
}

// TipKey returns [KeyTip], with the words for what it would do now.
func (c *Coaching) TipKey() widget.Key {
	if c.tip != nil && len(c.tip.Ranked) > 1 {
		return KeyTip.Doing("other moves")
	}
	return KeyTip
}

// AskTip has find think, puts a picker on its move, and then calls done. A second press
// ranks the alternatives.
func (c *Coaching) AskTip(w *widget.Window, picker *Picker, find func(context.Context) (coach.Tip, error), done func(error) tea.Cmd) tea.Cmd {
	switch {
	case c.Waiting:
	case c.tip != nil:
		c.ranking, c.tracking = !c.ranking && len(c.tip.Ranked) > 1, noTracker
		picker.Show(c.tip.Move)
	default:
		c.Waiting = true
		return w.Go(func(ctx context.Context) func() tea.Cmd {
			tip, err := find(ctx)
			return func() tea.Cmd {
				if *c = (Coaching{}); err == nil {
					c.tip = &tip
					picker.Show(tip.Move)
				}
				return done(err)
			}
		})
	}
	return nil
}

// Track shows the tracker's next page for a view of a game with hands, or after the last none.
func (c *Coaching) Track(view *rules.View) {
	if c.ranking, c.tracking = false, (c.tracking+1)%trackerPages; c.tracking == byHolder {
		c.tracker, _ = tracker.Track(view) // A game with hands has one.
	}
}

// AddTo puts the tip or the tracker into a scene, in which a move is highlighted.
func (c *Coaching) AddTo(scene *render.Scene, highlighted rules.Move, cast words.Cast, width, height int) {
	switch {
	case c.Waiting:
		scene.Say = []styled.Line{styled.Text(styled.Dim, "The coach is thinking…")}
	case c.tip != nil && highlighted == c.tip.Move:
		scene.Say = []styled.Line{{styled.Good.Span(present.TipLabel), styled.Normal.Span(present.Tip(scene.View, *c.tip, cast))}}
	}
	if c.tip != nil && c.tip.Move.Lays() {
		scene.Marks.Tiles = rules.NewTileSet(c.tip.Move.Tile())
	}
	if c.ranking {
		scene.Panel = Panel(present.Ranking(scene.View, *c.tip, cast))
	}
	if c.tracking == noTracker {
		return
	}
	const frame, restOfTable = 6, 9
	page := present.Holders
	if c.tracking == byNumber {
		page = present.Suits
	}
	scene.Panel = Panel(page(c.tracker, cast, min(width, widget.PageWidth)-frame, height-restOfTable))
}

// HasPage reports whether the tracker is shown, and has another page.
func (c *Coaching) HasPage() bool { return c.tracking == byHolder }

// TrackKey returns [KeyOut], with the words for what it would do now.
func (c *Coaching) TrackKey() widget.Key {
	if c.HasPage() {
		return KeyOut.Doing("by number")
	}
	return KeyOut
}
