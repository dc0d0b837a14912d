package learn

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/ruleset"
	"dominoes/internal/study"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// A learnMenu is a menu of the walkthrough. Esc leads up to the main menu even when
// the program began here.
type learnMenu struct {
	*widget.Menu
	above   func() tea.Cmd
	entered func()
}

func (s *walkthrough) newMenu(title, intro string, items func() []widget.Item, above func() tea.Cmd) *learnMenu {
	m := &learnMenu{Menu: widget.NewMenu(s.window, title, items), above: above, entered: func() {}}
	m.Introduce(func() (styled.Role, string) {
		if trouble := s.desk.Trouble(); trouble != "" {
			return styled.Bad, text.Clean(trouble)
		}
		return styled.Normal, intro
	})
	return m
}

// toList puts the list of courses in place of the current screen.
func (s *walkthrough) toList() tea.Cmd { return s.window.Replace(s.newCourseList()) }

func (m *learnMenu) Enter() tea.Cmd {
	m.entered()
	return nil
}

func (m *learnMenu) Press(msg tea.KeyMsg) tea.Cmd {
	if widget.Is(msg, widget.KeyBack) && m.Window.Depth() == 1 {
		return m.above()
	}
	return m.Menu.Press(msg)
}

// newCourseList lists the courses, with a game's others under its own, and the cursor on
// the one that was left unfinished, or else the one that comes next.
//
//	  The basics   ████████████  finished  ★★☆
//	> Skyscraper   ███░░░░░░░░░  3 of 12
func (s *walkthrough) newCourseList() widget.Screen {
	var m *learnMenu
	rows := func() []widget.Item {
		items := s.learnerRows(m.Menu)
		for _, course := range s.desk.Courses {
			label := course.Title
			if course.HowToWin {
				label = "  How to win"
			} else if course.Preset != nil {
				label = "  " + label
			}
			items = append(items, widget.Item{
				Label: label, Value: s.progressBar(s.desk.Standing(course)), About: study.Pitch(course),
				Choose: func() tea.Cmd { return s.window.Push(s.newCourseMenu(course)) },
			})
		}
		return items
	}
	m = s.newMenu("Learn", study.Introduction, rows, func() tea.Cmd { return s.links.Home() })
	m.entered = func() {
		next := s.course
		if next == nil || s.latest != nil && s.desk.Standing(next).Finished() {
			next = s.desk.NextCourse()
		}
		m.List.SetLen(len(rows()))
		m.List.Select(len(s.learnerRows(m.Menu)) + max(slices.Index(s.desk.Courses, next), 0))
	}
	return m
}

func (s *walkthrough) progressBar(standing study.Standing) string {
	const width = 12
	filled := (standing.Done*width + standing.Tasks - 1) / standing.Tasks
	bar := s.gauge("█░", "#.", filled, width) + "  " + styled.Fit(standing.String(), len("finished"))
	if standing.Done > 0 {
		bar += "  " + s.gauge("★☆", "*-", standing.Stars, standing.Puzzles)
	}
	return strings.TrimSpace(bar)
}

// gauge returns so many of the first of two signs, and then the second up to a length.
func (s *walkthrough) gauge(signs, inASCII string, full, length int) string {
	if s.window.Theme.ASCII() {
		signs = inASCII
	}
	pair := strings.Split(signs, "")
	return strings.Repeat(pair[0], full) + strings.Repeat(pair[1], length-full)
}

// newCourseMenu lists a course's parts, with the cursor on the one that was left
// unfinished, or else the one that comes next.
func (s *walkthrough) newCourseMenu(course *lesson.Course) widget.Screen {
	var m *learnMenu
	rows := func() []widget.Item {
		items := s.learnerRows(m.Menu)
		for _, p := range study.Parts(course) {
			it := widget.Item{
				Label: fmt.Sprintf("%2d  %s", p.Index+1, p.Title()), Verb: "start",
				Choose: func() tea.Cmd { return s.window.Push(s.newPart(p)) },
			}
			switch {
			case p.Kind() == study.Card:
				it.Label, it.Verb = "    "+p.Title(), "read"
			case s.desk.HasStar(p):
				it.Value = "done ★"
			case s.desk.IsDone(p):
				it.Value = "done"
			}
			if p.Kind() == study.Step && p.Step().IsPuzzle() {
				it.About = "Solve it at the first try, with no help, to earn a ★."
			}
			items = append(items, it)
		}
		return items
	}
	m = s.newMenu("Learn: "+course.Title, study.Pitch(course), rows, s.toList)
	m.entered = func() {
		next := s.desk.NextPart(course)
		if left := s.latest; left != nil && left.Course == course && left.Kind() < study.Card && !s.desk.IsDone(*left) {
			next = *left
		}
		m.List.SetLen(len(rows()))
		m.List.Select(len(s.learnerRows(m.Menu)) + next.Index)
	}
	s.course, s.latest = course, nil
	return m
}

// newClosing ends a course with what has been done in it, and what to do next.
func (s *walkthrough) newClosing(course *lesson.Course) widget.Screen {
	home := s.links.Home
	play := widget.Item{Label: "Play a match", Choose: func() tea.Cmd { return home(s.links.Setup(ruleset.Of(course.Game, course.Preset))) }}
	learn := widget.Item{Label: "Learn another game", Choose: func() tea.Cmd { return home(s.newCourseList()) }}
	items := []widget.Item{play, learn}
	if course.Game == nil {
		learn.Label, play.Choose = "Learn a game", func() tea.Cmd { return home(s.links.Games()) }
		items = []widget.Item{learn, play}
	}
	if win := s.desk.HowToWin(course); win != nil {
		items = slices.Insert(items, 1, widget.Item{
			Label: win.Title, About: study.Pitch(win),
			Choose: func() tea.Cmd { return home(s.newCourseList(), s.newCourseMenu(win)) },
		})
	}
	if !s.desk.Standing(course).Finished() {
		items = slices.Insert(items, 0, widget.Item{Label: "Do what is left", Choose: func() tea.Cmd { return s.turnTo(s.desk.NextPart(course)) }})
	}
	items = append(items, widget.Item{Label: "Main menu", Choose: func() tea.Cmd { return home() }})
	title, said := s.desk.Closing(course)
	return s.newMenu(title, said, widget.Fixed(items...), s.toList)
}
