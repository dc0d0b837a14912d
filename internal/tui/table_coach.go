package tui

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/render"
	"dominoes/internal/sitting"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// coaching is what the coach has on the table for one position. It works from the
// table's view, so it shows only what the person at the keyboard may know.
type coaching struct {
	waiting  bool // for a tip
	tip      *coach.Tip
	ranking  bool // the tip's alternatives are shown
	tracking bool // the tracker is shown
}

type tipFound struct {
	work context.Context
	tip  coach.Tip
	err  error
}

// open reports whether a panel is shown.
func (c *coaching) open() bool { return c.ranking || c.tracking }

// close takes Esc if it has a panel to close, and reports whether it did.
func (c *coaching) close(msg tea.KeyMsg) bool {
	if !key.Matches(msg, keyBack) || !c.open() {
		return false
	}
	c.ranking, c.tracking = false, false
	return true
}

// askTip has the coach think. A second press ranks the alternatives.
func (t *table) askTip() tea.Cmd {
	switch c := &t.coaching; {
	case t.sitting.Phase() != sitting.Choosing || c.waiting:
		return nil
	case t.sitting.Help() != nil:
		return t.answer(t.sitting.Help())
	case c.tip != nil:
		c.ranking, c.tracking = !c.ranking && len(c.tip.Ranked) > 1, false
		t.picker.show(c.tip.Move)
		return nil
	}
	t.coaching.waiting = true
	work, thought := t.work, t.sitting.Thought()
	return func() tea.Msg {
		tip, err := coach.Hint(work, player.Expert, thought.View, thought.Seed)
		return tipFound{work, tip, err}
	}
}

func (t *table) showTip(found tipFound) {
	if t.coaching = (coaching{}); found.err != nil {
		t.tell(styled.Bad, words.Sentence(found.err.Error()))
		return
	}
	t.sitting.NoteHint()
	t.coaching.tip = &found.tip
	t.picker.show(found.tip.Move)
}

func (t *table) tipKey() key.Binding {
	if tip := t.coaching.tip; tip != nil && len(tip.Ranked) > 1 {
		return doing(keyTip, "other moves")
	}
	return keyTip
}

// trackable reports whether there are unseen tiles to count, and leave to do it.
func (t *table) trackable() bool {
	return t.sitting.Help() == nil && !t.view.Over() && !t.view.Options().Has(rules.TraitPairs)
}

func (t *table) toggleTracker() tea.Cmd {
	if err := t.sitting.Help(); err != nil {
		return t.answer(err)
	}
	t.coaching.tracking, t.coaching.ranking = t.trackable() && !t.coaching.tracking, false
	return nil
}

// dressCoaching puts the tip or the tracker into a scene.
func (t *table) dressCoaching(scene *render.Scene, width, height int) {
	c, cast := t.coaching, t.sitting.Address()
	switch {
	case c.waiting:
		scene.Say = []styled.Line{styled.Text(styled.Dim, "The coach is thinking…")}
	case c.tip != nil && t.picker.highlighted() == c.tip.Move:
		scene.Say = []styled.Line{{styled.Good.Span(present.TipLabel), styled.Normal.Span(present.Tip(t.view, *c.tip, cast))}}
	}
	if c.tip != nil && c.tip.Move.Lays() {
		scene.Marks.Tiles = rules.NewTileSet(c.tip.Move.Tile())
	}
	if c.ranking {
		scene.Panel = panelOf(present.Ranking(t.view, *c.tip, cast))
	}
	if !c.tracking || !t.trackable() {
		return
	}
	if tracker, ok := coach.Track(t.view); ok {
		const frame, restOfTable = 6, 9
		scene.Panel = panelOf(present.Tracker(tracker, cast, min(width, pageWidth)-frame, height-restOfTable))
	}
}
