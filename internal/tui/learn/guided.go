package learn

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/lesson"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/table"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// newGuidedRound is a real table, at which each rule is named as it comes up.
func (s *walkthrough) newGuidedRound(course *lesson.Course) widget.Screen {
	start := course.Guided.Start()
	game := hotseat.Open(host.Adopt(start, nil))
	return table.NewGuided(s.window, game, s.links.Table, table.Guide{
		Title:   course.Title + ": a guided round",
		Opening: spoken(styled.Normal, course.Guided.Opening),
		Caption: func(news []rules.Event) styled.Line {
			if game.View.Over() {
				s.finished(course, lesson.GuidedID)
			}
			history := game.View.History()
			captions := course.Guided.Captions(history, len(history)-len(news))
			if captions == nil {
				return nil
			}
			return spoken(styled.Normal, "*Rule:* "+strings.Join(captions, " "))
		},
		Finish: func() tea.Cmd { return s.window.Replace(s.newOffer(course)) },
	})
}
