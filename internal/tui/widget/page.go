package widget

import (
	"fmt"
	"image"
	"strings"

	"dominoes/internal/text/styled"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
)

var (
	keySearch    = NewKey("/", "search", "/").Explained("Finds words on this page. Capitals and accents do not matter.")
	keyNextMatch = NewKey("n", "next", "n", "enter")
	keyLastMatch = NewKey("p", "previous", "p")
)

// A Page is a screen of text that scrolls, and can be searched.
type Page struct {
	Inert
	window   *Window
	title    string
	rows     func(width int) []styled.Line // none wider than width
	closers  []Key                         // keys that close it besides Esc and q
	FromEnd  bool                          // it opens at its last row
	viewport viewport.Model
	body     image.Point // the size that the rows were laid out for
	finder   *finder     // nil unless a search is on
}

// NewPage returns a page of rows, which are asked for again when the width changes.
func NewPage(w *Window, title string, rows func(width int) []styled.Line, closers ...Key) *Page {
	return &Page{window: w, title: title, rows: rows, closers: closers, viewport: viewport.New(0, 0)}
}

// Refresh makes the page ask for its rows again.
func (p *Page) Refresh() { p.body = image.Point{} }

func (p *Page) Press(msg tea.KeyMsg) tea.Cmd {
	switch searching := p.finder != nil; {
	case Is(msg, keySearch):
		return p.window.Ask("Search for:", "", p.find)
	case searching && Is(msg, keyNextMatch):
		p.finder.step(1)
		p.showMatch()
	case searching && Is(msg, keyLastMatch):
		p.finder.step(-1)
		p.showMatch()
	case searching && Is(msg, KeyBack):
		return p.find("")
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

// find starts a search from the top of what is showing, or with no words ends one.
func (p *Page) find(typed string) tea.Cmd {
	p.finder = newFinder(typed)
	if p.layOut(); p.finder != nil {
		p.finder.seek(p.viewport.YOffset)
		p.showMatch()
	}
	return nil
}

// showMatch scrolls to the current match, unless it shows with the row after it.
func (p *Page) showMatch() {
	p.fill(p.finder.marked())
	if row, top := p.finder.row(), p.viewport.YOffset; row >= 0 && (row < top || row+1 >= top+p.viewport.Height) {
		p.viewport.SetYOffset(row - p.viewport.Height/3)
	}
}

// layOut asks for the rows, and fits them and the line about any search to the body.
func (p *Page) layOut() {
	p.viewport.Width, p.viewport.Height = p.body.X, p.body.Y
	if p.finder == nil {
		p.fill(p.rows(max(p.body.X, 1)))
		return
	}
	p.viewport.Height = max(p.body.Y-1, 1)
	p.finder.scan(p.rows(max(p.body.X-marginWidth, 1)))
	p.fill(p.finder.marked())
}

func (p *Page) fill(rows []styled.Line) {
	p.viewport.SetContent(strings.Join(p.window.Paint(rows...), "\n"))
}

func (p *Page) Draw(width, height int) string {
	if body := Body(width, height).Size(); body != p.body {
		p.body = body
		if p.layOut(); p.finder != nil {
			p.showMatch()
		}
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
	rows := strings.Split(p.viewport.View(), "\n")
	if p.finder != nil {
		rows = append(rows, p.window.Paint(p.finder.status())...)
	}
	return p.window.Framed(title, rows, width, height)
}

// AtEnd reports whether the last row is showing.
func (p *Page) AtEnd() bool { return p.viewport.AtBottom() }

func (p *Page) scrolls() bool { return p.viewport.TotalLineCount() > p.viewport.Height }

func (p *Page) Keys() []Key {
	switch scroll := KeysAlong.Doing("scroll").If(p.scrolls()); {
	case p.finder != nil:
		several := len(p.finder.matches) > 1
		return []Key{keyNextMatch.If(several), keyLastMatch.If(several), keySearch, KeyBack.Doing("end search"), scroll}
	case p.scrolls():
		return []Key{scroll, KeySpace.Doing("next page"), keySearch, KeyBack}
	default:
		return []Key{KeyBack}
	}
}
