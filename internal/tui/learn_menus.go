package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A learnMenu is a menu of the walkthrough. Esc leads up to the main menu even when
// the program began here.
type learnMenu struct {
	*menu
	above   func() screen
	entered func()
}

func (s *school) newMenu(title, intro string, items func() []item, above func() screen) *learnMenu {
	m := &learnMenu{menu: newMenu(s.app, title, items), above: above, entered: func() {}}
	m.banner = func(width, _ int) []string {
		if s.err != nil {
			return append(s.app.paragraph(styled.Bad, "Progress is not being kept: "+text.Clean(s.err.Error()), width), "")
		}
		return append(s.app.paragraph(styled.Normal, intro, width), "")
	}
	return m
}

func (m *learnMenu) enter() tea.Cmd {
	m.entered()
	return nil
}

func (m *learnMenu) press(msg tea.KeyMsg) tea.Cmd {
	if key.Matches(msg, keyBack) && len(m.app.stack) == 1 {
		return m.app.replace(m.above())
	}
	return m.menu.press(msg)
}

// newCourseList lists the courses.
//
//	> The basics   █████████  finished
//	  Skyscraper   ███░░░░░░░░░  3 of 12
func (s *school) newCourseList() screen {
	rows := func() []item {
		var items []item
		for _, course := range s.courses {
			items = append(items, item{
				label: course.Title, value: s.progressBar(course), about: pitchOf(course),
				choose: func() tea.Cmd { return s.app.push(s.newCourseMenu(course)) },
			})
		}
		return items
	}
	const intro = "Learn by playing, one move at a time. Each course is short. " +
		"If you have never played dominoes, start with the basics."
	return s.newMenu("Learn", intro, rows, func() screen { return newMainMenu(s.app) })
}

func pitchOf(course *lesson.Course) string {
	if course.Game == nil {
		return "Tiles, pips, doubles, matching and the boneyard."
	}
	return course.Game.Pitch()
}

func (s *school) progressBar(course *lesson.Course) string {
	const width = 12
	done := s.done(course)
	all, count := len(done), len(slices.DeleteFunc(done, func(d bool) bool { return !d }))
	full, empty := "█", "░"
	if s.app.theme.ASCII() {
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
func (s *school) newCourseMenu(course *lesson.Course) screen {
	rows := func() []item {
		var items []item
		for i, done := range s.done(course) {
			it := item{
				label: fmt.Sprintf("%2d  %s", i+1, partTitle(course, i)), verb: "start",
				choose: func() tea.Cmd { return s.app.push(s.newPart(course, i)) },
			}
			if done {
				it.value = "done"
			}
			items = append(items, it)
		}
		return items
	}
	m := s.newMenu("Learn: "+course.Title, pitchOf(course), rows, s.newCourseList)
	m.entered = func() {
		done := s.done(course)
		if m.cursor = max(slices.Index(done, false), 0); s.latest > 0 && !done[s.latest-1] {
			m.cursor = s.latest - 1
		}
	}
	s.latest = 0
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
func (s *school) newPart(course *lesson.Course, index int) screen {
	s.latest = index + 1
	if index == len(course.Steps) {
		return newGuidedRound(s, course)
	}
	return newStepScreen(s, course, index)
}

// newOffer ends a course with the offer of a match.
func (s *school) newOffer(course *lesson.Course) screen {
	a := s.app
	learn := func() tea.Cmd { return a.home(s.newCourseList()) }
	setUp := func(game *rules.Game) tea.Cmd { return a.push(newSetup(a, game)) }
	intro := "You know the basics. Each game adds a few rules of its own, and has a short course like this one."
	items := []item{
		{label: "Learn a game", choose: learn},
		{label: "Play a match", choose: func() tea.Cmd { return a.home(newGameMenu(a, "Choose a game", setUp)) }},
	}
	if game := course.Game; game != nil {
		intro = fmt.Sprintf("You know how to play %s. If you forget a rule in a match, press r.", game)
		items = []item{
			{label: "Play a match", choose: func() tea.Cmd { return a.home(newSetup(a, game)) }},
			{label: "Learn another game", choose: learn},
		}
	}
	items = append(items, item{label: "Main menu", choose: func() tea.Cmd { return a.home() }})
	return s.newMenu("Well played!", intro, func() []item { return items }, s.newCourseList)
}
