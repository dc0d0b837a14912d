package table

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A Guide makes a table part of a lesson, with captions above the prompt. The bots
// wait while one is up, so that it can be read at any speed.
type Guide struct {
	Title   string
	Opening styled.Line
	Caption func(news []rules.Event) styled.Line // nil for news that needs none
	Finish  func() tea.Cmd                       // what Space does once the match is over
}

// A guide is a [Guide] at work.
type guide struct {
	Guide
	seen    int // how many of the round's events have been captioned
	caption styled.Line
}

// NewGuided is like [New], with a guide.
func NewGuided(w *widget.Window, game *hotseat.Client, links Links, g Guide) widget.Screen {
	t := newTable(w, game, links)
	t.guide = &guide{Guide: g, seen: len(game.View.History()), caption: g.Opening}
	return t
}

// follow captions what is new, and allows a bot one move unless that must be read.
func (g *guide) follow(game *hotseat.Client, pace time.Duration) {
	if history := game.View.History(); len(history) != g.seen {
		news := history[min(g.seen, len(history)):] // There is none after an undo.
		g.caption, g.seen = g.Caption(news), len(history)
	}
	if game.Phase != hotseat.Waiting || g.caption != nil {
		_ = game.Send(host.Pause{})
	} else if game.News == nil { // Otherwise it has its move already.
		_ = game.Send(host.Step{Pace: pace})
	}
}

// holds reports whether there is a guide, and a caption of its holds a bot up.
func (g *guide) holds(game *hotseat.Client) bool {
	return g != nil && g.caption != nil && game.Phase == hotseat.Waiting
}

// dismiss takes Space, and reports whether it was only for the caption.
func (g *guide) dismiss(game *hotseat.Client) bool {
	held := g.holds(game)
	if held || game.Phase == hotseat.Showing && !game.View.Over() { // It is about the tiles that are up.
		g.caption = nil
	}
	return held
}

// addTo puts the title and the caption into a scene.
func (g *guide) addTo(scene *render.Scene, game *hotseat.Client) {
	scene.Title = g.Title
	if g.holds(game) {
		scene.Say = []styled.Line{tabletop.PressSpace("to go on")}
	} else if game.Phase == hotseat.MatchOver {
		scene.Say = append(scene.Say, tabletop.PressSpace("to finish the course"))
	}
	if g.caption != nil {
		scene.Say = append([]styled.Line{g.caption}, scene.Say...)
		for i, line := range scene.Log { // The caption must stand out.
			scene.Log[i] = styled.Text(styled.Dim, line.String())
		}
	}
}
