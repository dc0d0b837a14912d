package menus

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/manual"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// Rules lists the pages of rules.
func Rules(w *widget.Window) widget.Screen {
	open := func(text func() manual.Page) func() tea.Cmd {
		return func() tea.Cmd { return w.Push(tabletop.ManualPage(w, text())) }
	}
	items := []widget.Item{{Label: "The basics", Value: "Tiles, turns, rounds and matches.", Choose: open(manual.Basics)}}
	for _, game := range rules.Games() {
		items = append(items, widget.Item{
			Label: game.String(), Value: game.Pitch(),
			Choose: open(func() manual.Page { return manual.Rules(game, nil) }),
		})
	}
	items = append(items, widget.Item{Label: "Ways to play"})
	for _, preset := range rules.Presets() {
		items = append(items, widget.Item{
			Label: preset.String(), Value: preset.Pitch(),
			Choose: open(func() manual.Page { return manual.Preset(preset) }),
		})
	}
	return widget.NewMenu(w, "Rules", widget.Fixed(items...))
}
