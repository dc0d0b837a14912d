package tui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
)

// A page is a screen of text that scrolls.
type page struct {
	inert
	app      *app
	title    string
	rows     func(width int) []string // styled, and none wider than width
	closers  []key.Binding            // keys that close it besides Esc and q
	fromEnd  bool                     // it opens at its last row
	viewport viewport.Model
}

func newPage(a *app, title string, rows func(width int) []string, closers ...key.Binding) *page {
	return &page{app: a, title: title, rows: rows, closers: closers, viewport: viewport.New(0, 0)}
}

// refresh makes the page ask for its rows again.
func (p *page) refresh() { p.viewport.Width = 0 }

func (p *page) press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keyBack, keyEnter), key.Matches(msg, p.closers...):
		return p.app.pop()
	case key.Matches(msg, keyHome):
		p.viewport.GotoTop()
	case key.Matches(msg, keyEnd):
		p.viewport.GotoBottom()
	default:
		p.viewport, _ = p.viewport.Update(msg)
	}
	return nil
}

func (p *page) draw(width, height int) string {
	b := bodyBox(width, height)
	p.viewport.Height = b.height
	if p.viewport.Width != b.width {
		p.viewport.Width = b.width
		p.viewport.SetContent(strings.Join(p.rows(b.width), "\n"))
	}
	if p.fromEnd {
		p.viewport.GotoBottom()
		p.fromEnd = false
	}
	p.viewport.SetYOffset(p.viewport.YOffset) // The window may have grown.
	title := p.title
	if p.scrolls() {
		pages := func(rows int) int { return (rows + p.viewport.Height - 1) / max(p.viewport.Height, 1) }
		title += fmt.Sprintf(" (page %d of %d)", pages(p.viewport.YOffset+p.viewport.Height), pages(p.viewport.TotalLineCount()))
	}
	return p.app.framed(title, strings.Split(p.viewport.View(), "\n"), width, height)
}

func (p *page) scrolls() bool { return p.viewport.TotalLineCount() > p.viewport.Height }

func (p *page) keys() []key.Binding {
	if !p.scrolls() {
		return []key.Binding{keyBack}
	}
	return []key.Binding{doing(keysAlong, "scroll"), doing(keySpace, "next page"), keyBack}
}
