package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// headStartRows leads to the head starts, if the match has room for one or the form
// has one to take back.
func headStartRows(s *setup) []widget.Item {
	if s.options == nil {
		return nil
	}
	var given []string
	for _, side := range words.Sides(s.options) {
		if points := ruleset.HeadStart(s.options, s.form, side[0]); points > 0 {
			given = append(given, fmt.Sprintf("%d for %s", points, sideName(s.form, side)))
		}
	}
	if given == nil && ruleset.MostHeadStart(s.options) < 1 {
		return nil
	}
	return []widget.Item{{
		Label: "Head start", Value: cmp.Or(strings.Join(given, "; "), "none"), Verb: "change",
		About:  "Let a child or a beginner begin some points ahead.",
		Choose: func() tea.Cmd { return s.Window.Push(newHeadStarts(s)) },
	}}
}

func sideName(form store.Setup, side []rules.Seat) string {
	var names []string
	for _, seat := range side {
		names = append(names, form.Seats[seat].Name)
	}
	return words.List(names)
}

// newHeadStarts is the part of a set-up that gives each side its head start.
func newHeadStarts(s *setup) widget.Screen {
	m := widget.NewMenu(s.Window, "Head start", nil)
	m.Items = func() (rows []widget.Item) {
		for _, side := range words.Sides(s.options) {
			rows = append(rows, sideRow(s, m, side))
		}
		return append(rows, widget.Item{}, widget.Item{Label: "Done", Verb: "go back", Choose: s.Window.Pop})
	}
	m.Introduce(func() (styled.Role, string) {
		how := "A head start is points on the score sheet before the first round."
		switch {
		case s.problem != nil:
			return s.heading()
		case s.game.LowestWins():
			how = "Points count against you here, so a head start puts them on everyone else's total."
		case s.options.Value(rules.OptionLove) == "yes":
			how += " Like any others, they are lost when love is broken."
		}
		return styled.Normal, words.Sentence(words.Goal(s.options)) + " " + how + " A rematch keeps it."
	})
	return m
}

func sideRow(s *setup, m *widget.Menu, side []rules.Seat) widget.Item {
	points, most := ruleset.HeadStart(s.options, s.form, side[0]), ruleset.MostHeadStart(s.options)
	give := func(points int) {
		bySeat := make([]int, len(s.form.Seats))
		copy(bySeat, s.form.HeadStart)
		for _, seat := range side {
			bySeat[seat] = points
		}
		if s.form.HeadStart = bySeat; slices.Max(bySeat) == 0 {
			s.form.HeadStart = nil
		}
		s.recompute()
	}
	stride := 1
	if most > 20 {
		stride = 5
	}
	return widget.Item{
		Label: sideName(s.form, side), Value: strconv.Itoa(points), Verb: "type a number", About: fmt.Sprintf("From 0 to %d.", most),
		Adjust: func(step int) { give(min(max(points+step*stride, 0), most)) },
		Choose: func() tea.Cmd {
			return s.Window.Ask("Points:", "", func(typed string) tea.Cmd {
				if points, err := store.ParseHeadStart(typed); err == nil {
					give(points)
				} else if strings.TrimSpace(typed) != "" {
					m.Report(err)
				}
				return nil
			})
		},
	}
}
