package table

import (
	"context"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach"
	"dominoes/internal/coach/idea"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/render"
	"dominoes/internal/study"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A Guide makes a table part of a lesson, with the teacher's notes above the prompt. The
// bots wait while one is up, so that it can be read at any speed.
type Guide struct {
	Round  *study.Round
	Finish func() tea.Cmd // goes on with the course
	Again  func() tea.Cmd // deals the round again
}

// A guide is a [Guide] at work.
type guide struct {
	Guide
	notes   []note                              // the first is up, unless a move is being judged
	judge   func(context.Context) coach.Verdict // of the learner's last move, until it has spoken
	judging bool                                // it is at work
}

// A note is something that the teacher says.
type note struct {
	words  styled.Line
	advice bool        // it is about a move that may be taken back
	ideas  []idea.Idea // that the advice names
}

// NewGuided is like [New], with a guide.
func NewGuided(w *widget.Window, links Links, g Guide) widget.Screen {
	t := newTable(w, g.Round.Game, links)
	t.guide = &guide{Guide: g, notes: []note{{words: tabletop.Spoken(styled.Normal, g.Round.Opening)}}}
	return t
}

// follow takes up what is new, and allows a bot one move unless something must be read.
func (g *guide) follow(t *table) {
	if said, changed := g.Round.Follow(); changed {
		if said.Undone {
			g.notes = nil
		} else if g.judge == nil && len(g.notes) > 0 {
			g.notes = g.notes[1:]
		}
		g.notes, g.judge = append(g.notes, ruleNotes(said.Rules)...), said.Judge
	}
	if game := t.game; game.Phase != hotseat.Waiting || len(g.notes) > 0 || g.judge != nil {
		_ = game.Send(host.Pause{})
	} else if game.News == nil { // Otherwise it has its move already.
		_ = game.Send(host.Step{Pace: t.window.Pace})
	}
}

// ruleNotes names some rules, as many at a time as go in two rows.
func ruleNotes(rules []string) (notes []note) {
	const twoRows = 140
	for _, rule := range rules {
		if last := len(notes) - 1; last >= 0 && notes[last].words.Width()+len(rule) <= twoRows {
			notes[last].words = append(notes[last].words, tabletop.Spoken(styled.Normal, " "+rule)...)
		} else {
			notes = append(notes, note{words: tabletop.Spoken(styled.Normal, "*Rule:* "+rule)})
		}
	}
	return notes
}

// interrupted notes that the table's work has been cancelled.
func (g *guide) interrupted() {
	if g != nil {
		g.judging = false
	}
}

// think has the learner's last move judged, if there is a guide and that is due.
func (g *guide) think(t *table) tea.Cmd {
	if g == nil || g.judge == nil || g.judging {
		return nil
	}
	g.judging = true
	judge := g.judge
	return t.window.Go(func(ctx context.Context) func() tea.Cmd {
		verdict := judge(ctx)
		return func() tea.Cmd {
			if g.judge, g.judging = nil, false; verdict.Advice != "" {
				words := append(styled.Text(styled.Bad, study.Objection+" "), tabletop.WithTiles(styled.Normal, verdict.Advice)...)
				g.notes = slices.Insert(g.notes, 0, note{words, true, verdict.Ideas})
			}
			return t.follow()
		}
	})
}

// up returns the note that is being shown, if there is a guide and it has one.
func (g *guide) up() (note, bool) {
	if g == nil || g.judge != nil || len(g.notes) == 0 {
		return note{}, false
	}
	return g.notes[0], true
}

// holds reports whether a note must be read before play goes on. At the learner's turn
// it need not, unless there is more to tell.
func (g *guide) holds(game *hotseat.Client) bool {
	n, ok := g.up()
	return ok && (n.advice || len(g.notes) > 1 || game.Phase == hotseat.Waiting || g.Round.Since() != nil)
}

// dismiss takes Space, and reports whether it was only for the teacher.
func (g *guide) dismiss(game *hotseat.Client) bool {
	held := g.holds(game)
	if _, ok := g.up(); held || ok && game.Phase == hotseat.Showing && !game.View.Over() { // It is about the tiles that are up.
		g.notes = g.notes[1:]
	}
	return held || g.judge != nil && game.View.Over() // The last move, too, may be taken back.
}

// addTo puts the title and the teacher's words into a scene. What the learner has missed
// is told too, unless the table has something else to say.
func (g *guide) addTo(scene *render.Scene, game *hotseat.Client, quiet bool) {
	scene.Title = g.Round.Title()
	n, noted := g.up()
	switch held := g.holds(game); {
	case n.advice:
		scene.Say = []styled.Line{slices.Concat(styled.Line{styled.Dim.Span("Press "), styled.Accent.Span("u"), styled.Dim.Span(" to take it back, or ")},
			tabletop.PressSpace("to play on")[1:])}
	case held:
		scene.Say = []styled.Line{tabletop.PressSpace("to go on")}
	case game.Phase == hotseat.MatchOver && g.judge == nil:
		scene.Say = append(scene.Say, tabletop.PressSpace("to go on with the course"))
	}
	switch since := g.Round.Since(); {
	case noted:
		scene.Say = append([]styled.Line{n.words}, scene.Say...)
		for i, line := range scene.Log { // The note must stand out.
			scene.Log[i] = styled.Text(styled.Dim, line.String())
		}
	case since != nil && quiet && game.Phase != hotseat.Waiting:
		if game.View.Options().Game().Shape() != rules.ShapeTower { // Its log has a column of its own.
			scene.Log = nil
		}
		scene.Say = append([]styled.Line{styled.Text(styled.Normal, strings.Join(since, " "))}, scene.Say...)
	}
}

// menuItems are the guide's rows in the table's menu.
func (g *guide) menuItems(w *widget.Window) []widget.Item {
	from := func(do func() tea.Cmd) func() tea.Cmd {
		return func() tea.Cmd { w.Drop(); return do() }
	}
	return []widget.Item{
		{Label: "Start this round again", Verb: "deal", About: "The same tiles are dealt.", Choose: from(g.Again)},
		{Label: "Skip to the end of the course", Verb: "skip", About: "The round is kept, for when you come back.", Choose: from(g.Finish)},
		{Label: "Leave this round", Verb: "leave", About: "The round is kept, for when you come back.", Choose: from(w.Pop)},
	}
}

// choosing reports whether the person at a table's keyboard may choose a move now.
func choosing(t *table) bool { return t.game.Phase == hotseat.Choosing && !t.guide.holds(t.game) }
