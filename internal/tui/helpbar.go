package tui

import (
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/text/styled"
)

const barGap = "  "

// A helpBar remembers where each key was drawn in the bottom row.
type helpBar []barItem

type barItem struct {
	from, to int
	binding  key.Binding
}

// keyAt returns the key that a click in a column of the bar presses.
func (b helpBar) keyAt(x int) (tea.KeyMsg, bool) {
	for _, item := range b {
		if item.from <= x && x < item.to {
			// A click on the first arrow of a pair presses that arrow.
			if label := item.binding.Help().Key; strings.Contains(label, "/") && x == item.from && len(item.binding.Keys()) > 1 {
				return keyOf(bind(label, "", item.binding.Keys()[1])), true
			}
			return keyOf(item.binding), true
		}
	}
	return tea.KeyMsg{}, false
}

// barKeys returns the keys of the top screen, and last the key that lists them.
func (a *app) barKeys() []key.Binding {
	if _, open := a.top().(*keysPage); open {
		return a.top().keys()
	}
	return append(a.top().keys(), keyHelp)
}

// barAdvice returns what the bar has to say about the last key, styled.
func (a *app) barAdvice() string {
	if a.typist.advice == "" {
		return ""
	}
	return a.theme.Style(styled.Strong).Render(" " + a.typist.advice + " ")
}

// drawBar draws the bottom row: lead, which is already styled, and then the keys
// that fit, of which the last is always one.
//
//	←/→ tile  enter play 4-3  t tip  ? keys
func (a *app) drawBar(lead string, width int, keys []key.Binding) string {
	widthOf := func(b key.Binding) int { return styled.Width(b.Help().Key + " " + b.Help().Desc) }
	last, x := len(keys)-1, ansi.StringWidth(lead)+1
	var shown []key.Binding
	a.bar = nil
	for i, b := range keys {
		if to := x + widthOf(b); i == last || to+len(barGap)+widthOf(keys[last]) <= width {
			b.SetHelp(a.theme.Transliterate(b.Help().Key), a.theme.Transliterate(b.Help().Desc))
			shown, a.bar, x = append(shown, b), append(a.bar, barItem{x, to, b}), to+len(barGap)
		}
	}
	view := help.Model{ShortSeparator: barGap, Styles: help.Styles{
		ShortKey:       a.theme.Style(styled.Accent),
		ShortDesc:      a.theme.Style(styled.Normal),
		ShortSeparator: a.theme.Style(styled.Normal),
	}}
	return a.backdrop([]string{lead + " " + view.ShortHelpView(shown)}, width, 1)
}
