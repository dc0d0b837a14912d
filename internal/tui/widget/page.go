package widget

import (
	"fmt"
	"strings"

	"dominoes/internal/text/styled"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
)

// A Page is a screen of text that scrolls.
type Page struct {
	Inert
	window   *Window
	title    string
	rows     func(width int) []styled.Line // none wider than width
	closers  []Key                         // keys that close it besides Esc and q
	FromEnd  bool                          // it opens at its last row
	viewport viewport.Model
}

// NewPage returns a page of rows, which are asked for again when the width changes.
func NewPage(w *Window, title string, rows func(width int) []styled.Line, closers ...Key) *Page {
	return &Page{window: w, title: title, rows: rows, closers: closers, viewport: viewport.New(0, 0)}
}

// Refresh makes the page ask for its rows again.
func (p *Page) Refresh() { p.viewport.Width = 0 }

func (p *Page) Press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case Is(msg, KeyBack, KeyEnter), Is(msg, p.closers...):
		return p.window.Pop()
	case Is(msg, KeyHome):
		p.viewport.GotoTop()
	case Is(msg, KeyEnd):
		p.viewport.GotoBottom()
	default:
		p.viewport, _ = p.viewport.Update(msg)
	}
	return nil
}

func (p *Page) Draw(width, height int) string {
	b := Body(width, height)
	p.viewport.Height = b.Dy()
	if p.viewport.Width != b.Dx() {
		p.viewport.Width = b.Dx()
		p.viewport.SetContent(strings.Join(p.window.Paint(p.rows(b.Dx())...), "\n"))
	}
	if p.FromEnd {
		p.viewport.GotoBottom()
		p.FromEnd = false
	}
	p.viewport.SetYOffset(p.viewport.YOffset) // The window may have grown.
	title := p.title
	if p.scrolls() {
		pages := func(rows int) int { return (rows + p.viewport.Height - 1) / max(p.viewport.Height, 1) }
		title += fmt.Sprintf(" (page %d of %d)", pages(p.viewport.YOffset+p.viewport.Height), pages(p.viewport.TotalLineCount()))
	}
	return p.window.Framed(title, strings.Split(p.viewport.View(), "\n"), width, height)
}

func (p *Page) scrolls() bool { return p.viewport.TotalLineCount() > p.viewport.Height }

func (p *Page) Keys() []Key {
	if !p.scrolls() {
		return []Key{KeyBack}
	}
	return []Key{KeysAlong.Doing("scroll"), KeySpace.Doing("next page"), KeyBack}
}
