package tui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/manual"
	"dominoes/rules"
)

func newRulesMenu(a *app) screen {
	return newGameMenu(a, "Rules", func(game *rules.Game) tea.Cmd { return a.push(newRulesPage(a, game, nil)) })
}

func newRulesPage(a *app, game *rules.Game, options *rules.Options) screen {
	text := manual.Rules(game, options)
	return newPage(a, text.Title(), func(int) []string { return strings.Split(text.String(), "\n") }, keyRules)
}
