package tui

import (
	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

const barGap = "  "

// A helpBar remembers where each key was drawn in the bottom row.
type helpBar []barItem

type barItem struct {
	from, to int
	key      widget.Key
}

// keyAt returns the key that a click in a column of the bar presses.
func (b *helpBar) keyAt(x int) (tea.KeyMsg, bool) {
	for _, item := range *b {
		if item.from <= x && x < item.to {
			return item.key.Clicked(x - item.from), true
		}
	}
	return tea.KeyMsg{}, false
}

// draw returns lead, which is already painted, and then the keys that apply and fit,
// of which the last is always one.
//
//	←/→ tile  enter play 4-3  t tip  ? keys
func (b *helpBar) draw(theme *render.Theme, lead string, keys []widget.Key, width int) string {
	widthOf := func(k widget.Key) int { return styled.Width(k.Help().Key + " " + k.Help().Desc) }
	last, x := len(keys)-1, ansi.StringWidth(lead)+1
	var shown []key.Binding
	*b = nil
	for i, k := range keys {
		if to := x + widthOf(k); k.Enabled() && (i == last || to+len(barGap)+widthOf(keys[last]) <= width) {
			k.SetHelp(theme.Transliterate(k.Help().Key), theme.Transliterate(k.Help().Desc))
			shown, *b, x = append(shown, k.Binding), append(*b, barItem{x, to, k}), to+len(barGap)
		}
	}
	view := help.Model{ShortSeparator: barGap, Styles: help.Styles{
		ShortKey:       theme.Style(styled.Accent),
		ShortDesc:      theme.Style(styled.Normal),
		ShortSeparator: theme.Style(styled.Normal),
	}}
	return lead + " " + view.ShortHelpView(shown)
}
