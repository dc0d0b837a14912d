package learn

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/ruleset"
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
		if s.err != nil {
			return styled.Bad, "Progress is not being kept: " + text.Clean(s.store.Discreetly(s.err).Error())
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

// newCourseList lists the courses, with a preset's under its game's, and
// the cursor on any that was last opened.
//
//	> The basics   █████████  finished
//	  Skyscraper   ███░░░░░░░░░  3 of 12
func (s *walkthrough) newCourseList() widget.Screen {
	var m *learnMenu
	rows := func() []widget.Item {
		items := s.learnerRows(m.Menu)
		for _, course := range s.courses {
			label := course.Title
			if course.Preset != nil {
				label = "  " + label
			}
			items = append(items, widget.Item{
				Label: label, Value: s.progressBar(course), About: pitchOf(course),
				Choose: func() tea.Cmd { return s.window.Push(s.newCourseMenu(course)) },
			})
		}
		return items
	}
	const intro = "Learn by playing, one move at a time. New to dominoes? Start with the basics."
	m = s.newMenu("Learn", intro, rows, func() tea.Cmd { return s.links.Home() })
	m.List.SetLen(len(rows()))
	m.List.Select(len(s.learnerRows(m.Menu)) + max(slices.Index(s.courses, s.course), 0))
	return m
}

func pitchOf(course *lesson.Course) string {
	switch {
	case course.Preset != nil:
		return fmt.Sprintf("%s This teaches what differs from %s, which has a course of its own.", course.Preset.Pitch(), course.Game)
	case course.Game != nil:
		return course.Game.Pitch()
	default:
		return "Tiles, pips, doubles, matching and the boneyard."
	}
}

func (s *walkthrough) progressBar(course *lesson.Course) string {
	const width = 12
	count, all := tally(s.done(course))
	full, empty := "█", "░"
	if s.window.Theme.ASCII() {
		full, empty = "#", "."
	}
	filled := (count*width + all - 1) / all
	bar := strings.Repeat(full, filled) + strings.Repeat(empty, width-filled)
	if count == all {
		return bar + "  finished"
	}
	return fmt.Sprintf("%s  %d of %d", bar, count, all)
}

// newCourseMenu lists a course's steps, with the cursor on the one that was left
// unfinished, or else the first still to do.
func (s *walkthrough) newCourseMenu(course *lesson.Course) widget.Screen {
	var m *learnMenu
	rows := func() []widget.Item {
		items := s.learnerRows(m.Menu)
		for i, done := range s.done(course) {
			it := widget.Item{
				Label: fmt.Sprintf("%2d  %s", i+1, partTitle(course, i)), Verb: "start",
				Choose: func() tea.Cmd { return s.window.Push(s.newPart(course, i)) },
			}
			if done {
				it.Value = "done"
			}
			items = append(items, it)
		}
		return items
	}
	m = s.newMenu("Learn: "+course.Title, pitchOf(course), rows, s.toList)
	m.entered = func() {
		done, above := s.done(course), len(s.learnerRows(m.Menu))
		if m.List.Select(above + max(slices.Index(done, false), 0)); s.latest > 0 && !done[s.latest-1] {
			m.List.Select(above + s.latest - 1)
		}
	}
	s.course, s.latest = course, 0
	return m
}

// partTitle names a course's step, or after the last its guided round.
func partTitle(course *lesson.Course, index int) string {
	switch {
	case index == len(course.Steps):
		return "A guided round"
	case course.Steps[index].IsPuzzle():
		return "Puzzle: " + course.Steps[index].Title
	default:
		return course.Steps[index].Title
	}
}

// newPart starts a course's step, or after the last its guided round.
func (s *walkthrough) newPart(course *lesson.Course, index int) widget.Screen {
	s.latest = index + 1
	if index == len(course.Steps) {
		return s.newGuidedRound(course)
	}
	return newStepScreen(s, course, index)
}

// newOffer ends a course with the offer of a match.
func (s *walkthrough) newOffer(course *lesson.Course) widget.Screen {
	home := s.links.Home
	learn := func() tea.Cmd { return home(s.newCourseList()) }
	intro := "You know the basics. Each game adds a few rules of its own, and has a short course like this one."
	items := []widget.Item{
		{Label: "Learn a game", Choose: learn},
		{Label: "Play a match", Choose: func() tea.Cmd { return home(s.links.Games()) }},
	}
	if game := course.Game; game != nil {
		intro = fmt.Sprintf("You know how to play %s. If you forget a rule in a match, press r.", course.Title)
		items = []widget.Item{
			{Label: "Play a match", Choose: func() tea.Cmd { return home(s.links.Setup(ruleset.Of(game, course.Preset))) }},
			{Label: "Learn another game", Choose: learn},
		}
	}
	items = append(items, widget.Item{Label: "Main menu", Choose: func() tea.Cmd { return home() }})
	return s.newMenu("Well played!", intro, widget.Fixed(items...), s.toList)
}
