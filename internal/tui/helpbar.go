package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/render"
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

// drawBar draws the bottom row: lead, which is already styled, and then the last
// of the keys with as many of the first as fit.
//
//	←/→ tile  enter play 4-3  t tip  ? keys
func (a *app) drawBar(lead string, width int, keys []key.Binding) string {
	keys = slices.Clone(keys)
	for i, b := range keys {
		keys[i].SetHelp(a.theme.Transliterate(b.Help().Key), a.theme.Transliterate(b.Help().Desc))
	}
	for {
		a.bar = a.bar[:0]
		x := ansi.StringWidth(lead) + 1
		for _, b := range keys {
			to := x + render.Width(b.Help().Key+" "+b.Help().Desc)
			a.bar, x = append(a.bar, barItem{x, to, b}), to+len(barGap)
		}
		if len(keys) < 2 || x-len(barGap) <= width {
			break
		}
		keys = slices.Delete(keys, len(keys)-2, len(keys)-1)
	}
	view := help.Model{ShortSeparator: barGap, Styles: help.Styles{
		ShortKey:       a.theme.Style(render.Accent),
		ShortDesc:      a.theme.Style(render.Normal),
		ShortSeparator: a.theme.Style(render.Normal),
	}}
	return a.backdrop([]string{lead + " " + view.ShortHelpView(keys)}, width, 1)
}
