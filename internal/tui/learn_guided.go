package tui

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/sitting"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A guidedRound is a real table with captions. The bot waits while one is up, so
// that it can be read at any speed.
type guidedRound struct {
	*table
	school   *school
	course   *lesson.Course
	captions *lesson.Guide
	seen     int    // how many of the round's events have been captioned
	words    string // the caption that is up
}

func newGuidedRound(s *school, course *lesson.Course) *guidedRound {
	rec, captions := course.Guided.Start()
	g := &guidedRound{
		table: newTable(s.app, sitting.Adopt(rec, nil)), school: s, course: course,
		captions: captions, seen: len(rec.Match.View(lesson.Learner).History()), words: course.Guided.Opening,
	}
	g.guide = &guide{
		title:   course.Title + ": a guided round",
		caption: g.captionFor,
		finish:  func() tea.Cmd { return s.app.replace(s.newOffer(course)) },
	}
	return g
}

func (g *guidedRound) captionFor(v *rules.View) []styled.Line {
	if history := v.History(); len(history) != g.seen {
		news := history[min(g.seen, len(history)):] // There is none after an undo.
		g.words, g.seen = "", len(history)
		if captions := g.captions.Captions(news); captions != nil {
			g.words = "*Rule:* " + strings.Join(captions, " ")
		}
	}
	if v.Over() {
		g.school.finished(g.course, lesson.GuidedID)
	}
	if g.words == "" {
		return nil
	}
	return []styled.Line{spoken(styled.Normal, g.words)}
}

// waiting reports whether the bot is held up by a caption.
func (g *guidedRound) waiting() bool { return g.words != "" && g.sitting.Phase() == sitting.BotsTurn }

func (g *guidedRound) handle(msg tea.Msg) tea.Cmd {
	if g.waiting() {
		return nil // The bot thinks again when the caption has been read.
	}
	return g.table.handle(msg)
}

func (g *guidedRound) press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case !key.Matches(msg, keySpace):
	case g.waiting():
		g.words = ""
		return g.sync()
	case g.sitting.Phase() == sitting.Showing && !g.view.Over():
		g.words = "" // It was about the tiles that are being turned down.
	}
	return g.table.press(msg)
}

func (g *guidedRound) click(at image.Point) tea.Cmd {
	if g.waiting() || g.sitting.Phase() == sitting.Showing {
		return g.press(keyOf(keySpace))
	}
	return g.table.click(at)
}

func (g *guidedRound) draw(width, height int) string {
	scene := g.scene(width, height)
	if g.words != "" { // The caption must stand out from the log.
		for i, line := range scene.Log {
			scene.Log[i] = styled.Text(styled.Dim, line.String())
		}
	}
	switch {
	case g.waiting():
		scene.Say = []styled.Line{g.caption[0], pressSpace("to go on")}
	case g.sitting.Phase() == sitting.MatchOver:
		scene.Say = append(scene.Say, pressSpace("to finish the course"))
	}
	return g.board.draw(scene, g.app.theme, width, height)
}

func (g *guidedRound) keys() []key.Binding {
	keys := g.table.keys()
	if g.waiting() {
		keys[0] = keySpace
	}
	if i := slices.IndexFunc(keys, func(b key.Binding) bool { return b.Help() == keyQuit.Help() }); i >= 0 {
		keys[i] = doing(keyQuit, "steps")
	}
	return keys
}
