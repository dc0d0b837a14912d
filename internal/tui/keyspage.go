package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/tui/widget"
)

// A keysPage lists every key of the screen under it. Choosing one presses it, so
// the mouse can reach the keys that the help bar has no room for.
type keysPage struct{ *widget.Menu }

func newKeysPage(w *widget.Window, press func(tea.KeyMsg) tea.Cmd) *keysPage {
	keys := w.Top().Keys()
	if _, quits := w.Top().(widget.Quitter); quits && !widget.Is(widget.KeyQuit.Msg(), keys...) {
		keys = append(keys, widget.KeyQuit)
	}
	var items []widget.Item
	for _, k := range keys {
		if k.Enabled() {
			items = append(items, widget.Item{
				Label: k.Help().Key, Value: k.Help().Desc, About: k.About, Verb: "press it",
				Choose: func() tea.Cmd { return tea.Batch(w.Pop(), press(k.Msg())) },
			})
		}
	}
	if marked, ok := w.Top().(widget.Marked); ok {
		legend := marked.Legend(w)
		items = append(items, widget.Item{
			Label: "marks", Value: "what ★, ‹4› and the other signs mean", Verb: "read",
			Choose: func() tea.Cmd { return w.Replace(legend) },
		})
	}
	return &keysPage{widget.NewMenu(w, "Keys", widget.Fixed(items...))}
}
