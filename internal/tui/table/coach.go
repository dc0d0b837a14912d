package table

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach/idea"
	"dominoes/internal/hotseat"
	"dominoes/rules"
)

// askTip has the coach think, if the table allows it.
func (t *table) askTip() tea.Cmd {
	if t.game.NoHelp != nil {
		t.refuse(t.game.NoHelp)
		return nil
	}
	return t.coach.AskTip(t.window, &t.picker, t.game.Tip(), func(err error) tea.Cmd { return t.answer(err, "") })
}

// trackable reports whether there are unseen tiles to count, and leave to do it.
func trackable(g *hotseat.Client) bool {
	return g.NoHelp == nil && !g.View.Over() && g.View.Options().Has(rules.TraitHands)
}

func (t *table) toggleTracker() {
	if t.game.NoHelp != nil {
		t.refuse(t.game.NoHelp)
	}
	if trackable(t.game) {
		t.coach.Track(t.game.View)
	}
}

// ideasAt returns the ideas that are named at a table, by its teacher or else by a tip.
func ideasAt(t *table) []idea.Idea {
	if n, _ := t.guide.up(); n.advice {
		return n.ideas
	}
	return t.coach.Ideas()
}
