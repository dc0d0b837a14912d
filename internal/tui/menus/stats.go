package menus

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach/idea"
	"dominoes/internal/present"
	"dominoes/internal/progress"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
)

// A statsPage gives each person's results at once, and their progress as it is found.
type statsPage struct {
	*widget.Page
	window *widget.Window
	store  *store.Store
	notice []styled.Line // in place of the statistics
	shown  present.Statistics
	weak   []present.Weakness
	damage []styled.Line
}

func newStats(w *widget.Window, st *store.Store) widget.Screen {
	s := &statsPage{window: w, store: st, notice: []styled.Line{styled.Text(styled.Dim, "Reading the saves…")}}
	s.shown.Bar, s.shown.Pen = present.Bar{Won: "█", Lost: "░"}, plot.Solid
	s.Page = widget.NewPage(w, "Statistics", s.rows)
	return s
}

func (s *statsPage) rows(width int) []styled.Line {
	if s.notice != nil {
		return styled.WrapAll(s.notice, width)
	}
	var status []styled.Line
	if s.shown.Survey.Ungraded() > 0 {
		status = []styled.Line{styled.Text(styled.Dim, "The coach is grading earlier games: "+present.Ungraded(s.shown.Survey)+" to go. You need not wait."), nil}
	}
	return styled.WrapAll(slices.Concat(status, s.shown.Lines(width), s.damage), width)
}

func (s *statsPage) Enter() tea.Cmd {
	return s.window.Go(func(context.Context) func() tea.Cmd {
		all, err := stats.Load(s.store)
		return func() tea.Cmd {
			s.Refresh()
			if err != nil {
				s.notice = []styled.Line{styled.Text(styled.Bad, s.store.Discreetly(err).Error())}
				return nil
			}
			s.notice, s.damage, s.shown.Standings = nil, nil, all.Standings
			for _, damage := range all.Damaged {
				s.damage = append(s.damage, nil, styled.Text(styled.Bad, s.store.Discreetly(damage).Error()))
			}
			return s.survey(func(ctx context.Context) (progress.Survey, error) { return progress.Take(ctx, s.store, all.Matches) })
		}
	})
}

// survey shows the survey that next returns, and goes on to grade what that lacks.
func (s *statsPage) survey(next func(context.Context) (progress.Survey, error)) tea.Cmd {
	return s.window.Go(func(ctx context.Context) func() tea.Cmd {
		survey, _ := next(ctx) // It fails only when it has gone stale.
		return func() tea.Cmd {
			s.shown.Survey = survey
			s.weak = s.shown.Weaknesses()
			if s.Refresh(); survey.Ungraded() == 0 {
				return nil
			}
			return s.survey(survey.GradeOne)
		}
	})
}

var keyLessons = widget.NewKey("i", "lessons", "i", "I").Explained("Lists a short lesson on each of the ideas most often missed.")

func (s *statsPage) Keys() []widget.Key {
	return append([]widget.Key{keyLessons.If(s.weak != nil)}, s.Page.Keys()...)
}

func (s *statsPage) Press(msg tea.KeyMsg) tea.Cmd {
	if !widget.Is(msg, keyLessons.If(s.weak != nil)) {
		return s.Page.Press(msg)
	}
	var items []widget.Item
	for _, weak := range s.weak {
		game := weak.Form.Game.String()
		if weak.Form.Partners {
			game += " with a partner"
		}
		items = append(items, widget.Item{
			Label: weak.Idea.Title(), About: weak.Idea.Definition(), Verb: "take the lesson",
			Value:  fmt.Sprintf("%s, %s: %s", weak.Form.Player, game, words.Count(weak.Times, "time")),
			Choose: func() tea.Cmd { return widget.Teach(s.window, []idea.Idea{weak.Idea}, weak.Form.Game) },
		})
	}
	return s.window.Push(widget.NewMenu(s.window, "Ideas most often missed", widget.Fixed(items...)))
}
