package tui

import "dominoes/rules"

func newLearnMenu(a *app) screen { return newRulesMenu(a) }

// offerWalkthrough returns the rows that a set-up shows under Deal.
func offerWalkthrough(*app, *rules.Game) []item { return nil }
