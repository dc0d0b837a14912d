package tui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// newTableMenu is what Esc opens at the table. The bots wait meanwhile.
func newTableMenu(t *table) screen {
	a, s := t.app, t.sitting
	m := newMenu(a, s.Options().Game().String()+", "+words.Goal(s.Options()), nil)
	open := func(s func() screen) func() tea.Cmd { return func() tea.Cmd { return a.push(s()) } }
	m.items = func() []item {
		items := []item{
			{label: "Back to the game", verb: "go back", choose: a.pop, about: whereSaved(s)},
			{label: "Score sheet", choose: open(func() screen { return newScoreSheet(a, s.View(), s.Cast()) })},
			{label: "Rules", choose: open(func() screen { return newRulesPage(a, s.Options().Game(), s.Options()) })},
			{label: "Settings", about: "The theme, and how fast the bots play.", choose: open(func() screen { return newSettings(a) })},
		}
		if t.guide != nil {
			return append(items, item{label: "Leave this round", verb: "leave", choose: func() tea.Cmd { a.drop(); return a.pop() }})
		}
		items = append(items,
			item{
				label: "Players", about: "Give a seat to a bot or take it back, rename it, or play it face up.",
				choose: open(func() screen { return newPlayersMenu(a, s) }),
			},
			helpItem(s.Options().Game(), s.Record().Help, s.SetHelp),
		)
		if round := t.view.Round(); s.Phase() != sitting.MatchOver && s.Options().LastRound() != round {
			items = append(items, item{label: "End the match after this round", verb: "end it", choose: func() tea.Cmd {
				return a.confirm("End the match", fmt.Sprintf("Make round %d the last? The best total then wins.", round),
					"Play on", "End after this round", func() tea.Cmd {
						if err := s.EndAfterRound(); err != nil {
							m.notice = words.Sentence(err.Error())
							return nil
						}
						return a.pop()
					})
			}})
		}
		return append(items,
			item{label: "Main menu", verb: "leave", about: whereSaved(s), choose: func() tea.Cmd { return t.leaveBy(func() tea.Cmd { return a.home() }) }},
			item{label: "Quit", verb: "quit", about: whereSaved(s), choose: func() tea.Cmd { return t.leaveBy(a.exit) }},
		)
	}
	return m
}

func whereSaved(s *sitting.Sitting) string {
	switch {
	case s.SaveError() != nil:
		return "This match is not being saved: " + text.Clean(s.SaveError().Error())
	case s.Path() == "":
		return ""
	default:
		return "Every move is saved, so you can leave and continue later."
	}
}

// helpItem is the row that turns tips, the tracker and undo on or off.
func helpItem(game *rules.Game, help record.Help, set func(record.Help)) item {
	on := sitting.TableHelps(game, help)
	return item{
		label: "Tips and undo", value: onOff(on),
		about: "Whether players may ask for a tip, see what is still out, and take a move back.",
		adjust: func(int) {
			if on {
				set(record.HelpOff)
			} else {
				set(record.HelpOn)
			}
		},
	}
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// newPlayersMenu lists the seats of a match in play.
func newPlayersMenu(a *app, s *sitting.Sitting) screen {
	title := "Players"
	if s.Phase() == sitting.MatchOver {
		title = "Players for the rematch"
	}
	return newMenu(a, title, func() []item {
		var items []item
		for seat := range s.Options().Seats() {
			items = append(items, item{
				label: s.Lineup()[seat].Name, value: kindOf(s.Lineup()[seat]).String(), verb: "change",
				choose: func() tea.Cmd { return a.push(newSeatMenu(a, s, seat)) },
			})
		}
		return items
	})
}

// newSeatMenu changes one seat. A change is made only when it is chosen, so that
// looking through the list shows nobody's hand.
func newSeatMenu(a *app, s *sitting.Sitting, seat rules.Seat) screen {
	m := newMenu(a, "Seat "+fmt.Sprint(seat.Number()), nil)
	m.items = func() []item {
		now := s.Lineup()[seat]
		items := []item{{label: "Name", value: now.Name, verb: "rename", choose: func() tea.Cmd {
			return m.askName(now.Name, func(name string) error { return s.Rename(seat, name) })
		}}}
		if now.Level == player.None {
			items = append(items, item{
				label: "Tips and undo", value: onOff(!now.NoHelp), about: "For this seat, while they are on for the table.",
				adjust: func(int) { s.Reseat(seat, now.Level, now.Open, !now.NoHelp) },
			})
		}
		items = append(items, item{})
		for _, kind := range seatKinds(s.Options().Game()) {
			if kind != kindOf(now) {
				items = append(items, item{label: "Give the seat to " + kind.withArticle(), about: kind.about(), verb: "choose", choose: func() tea.Cmd {
					reseat := func() tea.Cmd {
						s.Reseat(seat, kind.level, kind.open, now.NoHelp)
						return a.pop()
					}
					if s.Exposes(seat, kind.level, kind.open) {
						return a.confirmPeek(s.View().Round(), reseat)
					}
					return reseat()
				}})
			}
		}
		return items
	}
	return m
}

// askName asks for a player's name until set takes it.
func (m *menu) askName(name string, set func(string) error) tea.Cmd {
	return m.app.ask("Name:", name, func(typed string) tea.Cmd {
		if m.notice = ""; typed == name {
			return nil
		}
		if err := set(typed); err != nil {
			m.notice = words.Sentence(text.Clean(err.Error()))
		}
		return nil
	})
}
