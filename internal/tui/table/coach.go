package table

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach"
	"dominoes/internal/coach/tracker"
	"dominoes/internal/hotseat"
	"dominoes/internal/present"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// coaching is what the coach has on the table for one position. It works from the
// table's view, so it shows only what the person at the keyboard may know.
type coaching struct {
	waiting  bool // for a tip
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

// open reports whether a panel is shown.
func (c *coaching) open() bool { return c.ranking || c.tracking != noTracker }

// close closes a panel, and reports whether there was one.
func (c *coaching) close() bool {
	was := c.open()
	c.ranking, c.tracking = false, noTracker
	return was
}

func (c *coaching) tipKey() widget.Key {
	if c.tip != nil && len(c.tip.Ranked) > 1 {
		return tabletop.KeyTip.Doing("other moves")
	}
	return tabletop.KeyTip
}

// askTip has the coach think. A second press ranks the alternatives.
func (t *table) askTip() tea.Cmd {
	c := &t.coach
	switch {
	case c.waiting:
	case t.game.NoHelp != nil:
		t.refuse(t.game.NoHelp)
	case c.tip != nil:
		c.ranking, c.tracking = !c.ranking && len(c.tip.Ranked) > 1, noTracker
		t.picker.Show(c.tip.Move)
	default:
		c.waiting = true
		find := t.game.Tip()
		return t.window.Go(func(ctx context.Context) func() tea.Cmd {
			tip, err := find(ctx)
			return func() tea.Cmd {
				if *c = (coaching{}); err == nil {
					c.tip = &tip
					t.picker.Show(tip.Move)
				}
				return t.answer(err, "")
			}
		})
	}
	return nil
}

// trackable reports whether there are unseen tiles to count, and leave to do it.
func trackable(g *hotseat.Client) bool {
	return g.NoHelp == nil && !g.View.Over() && g.View.Options().Has(rules.TraitHands)
}

func (t *table) toggleTracker() {
	if t.game.NoHelp != nil {
		t.refuse(t.game.NoHelp)
	}
	c := &t.coach
	if c.ranking = false; !trackable(t.game) {
		return
	}
	if c.tracking = (c.tracking + 1) % trackerPages; c.tracking == byHolder {
		c.tracker, _ = tracker.Track(t.game.View) // A game with hands has one.
	}
}

// addTo puts the tip or the tracker into a scene, in which a move is highlighted.
func (c *coaching) addTo(scene *render.Scene, highlighted rules.Move, cast words.Cast, width, height int) {
	switch {
	case c.waiting:
		scene.Say = []styled.Line{styled.Text(styled.Dim, "The coach is thinking…")}
	case c.tip != nil && highlighted == c.tip.Move:
		scene.Say = []styled.Line{{styled.Good.Span(present.TipLabel), styled.Normal.Span(present.Tip(scene.View, *c.tip, cast))}}
	}
	if c.tip != nil && c.tip.Move.Lays() {
		scene.Marks.Tiles = rules.NewTileSet(c.tip.Move.Tile())
	}
	if c.ranking {
		scene.Panel = tabletop.Panel(present.Ranking(scene.View, *c.tip, cast))
	}
	if c.tracking == noTracker {
		return
	}
	const frame, restOfTable = 6, 9
	page := present.Holders
	if c.tracking == byNumber {
		page = present.Suits
	}
	scene.Panel = tabletop.Panel(page(c.tracker, cast, min(width, widget.PageWidth)-frame, height-restOfTable))
}
