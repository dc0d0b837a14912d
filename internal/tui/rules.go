package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/manual"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// Rules starts at a game's page of rules, or with nil at the list of pages.
func Rules(game *rules.Game) Start {
	return func(a *app) screen {
		if game == nil {
			return newRulesMenu(a)
		}
		return newRulesPage(a, game, nil)
	}
}

func newRulesMenu(a *app) screen {
	open := func(text func() manual.Page) func() tea.Cmd {
		return func() tea.Cmd { return a.push(newManualPage(a, text())) }
	}
	items := []item{{label: "The basics", value: "Tiles, turns, rounds and matches.", choose: open(manual.Basics)}}
	for _, game := range rules.Games() {
		items = append(items, item{
			label: game.String(), value: game.Pitch(),
			choose: open(func() manual.Page { return manual.Rules(game, nil) }),
		})
	}
	return newMenu(a, "Rules", func() []item { return items })
}

// newRulesPage shows the rules of a match, or with nil options a game's defaults.
func newRulesPage(a *app, game *rules.Game, options *rules.Options) screen {
	return newManualPage(a, manual.Rules(game, options))
}

func newManualPage(a *app, text manual.Page) screen {
	return newPage(a, text.Title(), func(width int) []string {
		var rows []string
		for _, line := range text.Lines(width, a.theme.ASCII()) {
			var tiled styled.Line
			for _, span := range line {
				tiled = append(tiled, withTiles(span.Role, span.Text)...)
			}
			rows = append(rows, a.paint(tiled))
		}
		return rows
	}, keyRules)
}
