package learn

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/study"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// cardWidth is what a card is written for. It has no room for a page's margins.
const cardWidth = 80

// A cardScreen is a course's card, from which Space goes on. In a window too small for
// it, it is a page that scrolls.
type cardScreen struct {
	*widget.Page
	walk  *walkthrough
	part  study.Part
	card  study.Page
	paged bool
}

func (s *walkthrough) newCard(p study.Part) widget.Screen {
	card := study.CardOf(p.Course)
	page := widget.NewPage(s.window, card.Title(), func(width int) []styled.Line { return card.Lines(width, s.window.Theme.ASCII()) })
	return &cardScreen{Page: page, walk: s, part: p, card: card}
}

func (c *cardScreen) Draw(width, height int) string {
	w := c.walk.window
	lines := append([]styled.Line{styled.Text(styled.Title, c.card.Title()), nil}, c.card.Lines(cardWidth, w.Theme.ASCII())...)
	if c.paged = width < cardWidth || len(lines) > height; c.paged {
		return c.Page.Draw(width, height)
	}
	if len(lines)+2 <= height {
		lines = append(lines, nil, styled.Text(styled.Dim, study.Printing(c.part.Course)))
	}
	for i, line := range lines {
		lines[i] = append(styled.Text(styled.Normal, styled.Fit("", (width-cardWidth)/2)), line...)
	}
	return w.Backdrop(strings.Repeat("\n", (height-len(lines))/4)+strings.Join(w.Paint(lines...), "\n"), width, height)
}

func (c *cardScreen) read() bool { return !c.paged || c.AtEnd() }

func (c *cardScreen) Press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case widget.Is(msg, widget.KeySpace) && c.read():
		return c.walk.turnTo(c.part.Next())
	case widget.Is(msg, widget.KeyBack), c.paged && !widget.Is(msg, widget.KeyEnter):
		return c.Page.Press(msg)
	default:
		return nil
	}
}

func (c *cardScreen) Keys() []widget.Key {
	if !c.read() {
		return c.Page.Keys()
	}
	return []widget.Key{widget.KeySpace, widget.KeyBack.Doing("steps")}
}

// Stage keeps a held Space from passing the card by.
func (c *cardScreen) Stage() widget.Stage { return widget.Stage{Step: 1, Exposed: true} }
