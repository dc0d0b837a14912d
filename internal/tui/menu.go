package tui

import (
	"fmt"
	"image"

	"dominoes/internal/text/styled"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// A menu is a screen of rows to choose from, or to set, like a form.
//
//	> Deal
//	  Players   < 2 >
//
//	What the row under the cursor is about.
type menu struct {
	inert
	app    *app
	title  string
	items  func() []item // asked afresh for each key and frame
	banner func(width, height int) []string
	notice string // a problem, shown under the rows until the next key
	cursor int

	// Where the last frame put things.
	first  int
	rows   image.Rectangle
	valueX int
}

// An item is a row of a menu. With neither choose nor adjust it is a heading, or
// a gap.
type item struct {
	label  string
	value  string
	about  string
	verb   string // what Enter does, for the help bar
	choose func() tea.Cmd
	adjust func(step int) // for left and right; also for Enter, without choose
}

func (it item) active() bool { return it.choose != nil || it.adjust != nil }

// aboutRows is the room kept under a menu for its notice or what a row is about.
const aboutRows = 3

func newMenu(a *app, title string, items func() []item) *menu {
	return &menu{app: a, title: title, items: items}
}

// current returns the rows and the one under the cursor, which it keeps on an
// active row.
func (m *menu) current() ([]item, item) {
	items := m.items()
	if len(items) == 0 {
		return nil, item{}
	}
	if m.cursor = min(m.cursor, len(items)-1); !items[m.cursor].active() {
		m.step(items, 1)
	}
	return items, items[m.cursor]
}

func (m *menu) step(items []item, step int) {
	for range items {
		if m.cursor = cycle(m.cursor, step, len(items)); items[m.cursor].active() {
			return
		}
	}
}

// cycle steps an index round a number of places.
func cycle(index, step, places int) int { return ((index+step)%places + places) % places }

func (m *menu) press(msg tea.KeyMsg) tea.Cmd {
	items, it := m.current()
	m.notice = ""
	switch {
	case key.Matches(msg, keyBack):
		return m.app.pop()
	case key.Matches(msg, keyDown, keyNext):
		m.step(items, 1)
	case key.Matches(msg, keyUp, keyPrev):
		m.step(items, -1)
	case key.Matches(msg, keyPageDown):
		m.cursor += m.rows.Dy()
	case key.Matches(msg, keyPageUp):
		m.cursor = max(m.cursor-m.rows.Dy(), 0)
	case key.Matches(msg, keyHome):
		m.cursor = 0
	case key.Matches(msg, keyEnd):
		m.cursor = max(len(items)-1, 0)
	case key.Matches(msg, keyEnter) && it.choose != nil:
		return it.choose()
	case key.Matches(msg, keyEnter, keyRight) && it.adjust != nil:
		it.adjust(1)
	case key.Matches(msg, keyLeft) && it.adjust != nil:
		it.adjust(-1)
	}
	return nil
}

func (m *menu) click(at image.Point) tea.Cmd {
	items, row := m.items(), m.first+at.Y-m.rows.Min.Y
	if !at.In(m.rows) || row >= len(items) || !items[row].active() {
		return nil
	}
	m.cursor = row
	switch x := at.X - m.valueX; {
	case items[row].adjust == nil || x < 0:
		return m.press(keyOf(keyEnter))
	case x < 2:
		return m.press(keyOf(keyLeft))
	default:
		return m.press(keyOf(keyRight))
	}
}

func (m *menu) keys() []key.Binding {
	_, it := m.current()
	keys := []key.Binding{keysAlong}
	if it.adjust != nil {
		keys = append(keys, doing(keysAcross, "change"))
	}
	if it.verb != "" {
		keys = append(keys, doing(keyEnter, it.verb))
	} else if it.choose != nil {
		keys = append(keys, doing(keyEnter, "open"))
	}
	return append(keys, keyBack)
}

func (m *menu) draw(width, height int) string {
	b := bodyBox(width, height)
	items, it := m.current()
	var body []string
	if m.banner != nil {
		body = m.banner(b.width, b.height-len(items)-aboutRows-1)
	}
	room := min(max(b.height-len(body)-aboutRows-1, 1), len(items))
	m.first = max(min(m.first, m.cursor, len(items)-room), m.cursor-room+1, 0)
	m.rows = image.Rect(b.left, b.top+len(body), b.left+b.width, b.top+len(body)+room)

	labels := labelColumn(items, b.width)
	m.valueX = b.left + labels + len(">   ")
	for i := m.first; i < m.first+room; i++ {
		body = append(body, m.app.paint(m.row(items[i], i == m.cursor, labels, b.width)))
	}

	more := ""
	if m.first+room < len(items) {
		more = "  ↓ more"
	}
	body = append(body, m.app.paint(styled.Text(styled.Dim, more)))
	if m.notice != "" {
		body = append(body, m.app.paragraph(styled.Bad, m.notice, b.width)...)
	} else {
		body = append(body, m.app.paragraph(styled.Dim, it.about, b.width)...)
	}
	return m.app.framed(m.title, body, width, height)
}

// labelColumn returns the room for labels: up to half the width, or all that the
// values leave.
func labelColumn(items []item, width int) int {
	labels, values := 0, 0
	for _, it := range items {
		if it.value != "" {
			labels, values = max(labels, styled.Width(it.label)), max(values, styled.Width(it.value))
		}
	}
	return min(labels, max(width/2, width-values-len(">   <  >")))
}

// row lays out an item, with its value after a column of labels.
func (m *menu) row(it item, selected bool, labels, width int) styled.Line {
	mark, role, valueRole := "  ", styled.Strong, styled.Normal
	switch {
	case !it.active():
		return styled.Text(styled.Dim, styled.Shorten(it.label, width))
	case selected:
		mark, role, valueRole = "> ", styled.Selected, styled.Accent
	}
	if it.value == "" {
		return styled.Text(role, styled.Shorten(mark+it.label+" ", width))
	}
	value := it.value
	if it.adjust != nil {
		value = "< " + value + " >"
	}
	return styled.Line{
		role.Span(mark + styled.Fit(it.label, labels) + " "),
		valueRole.Span(" " + styled.Shorten(value, max(width-labels-len(">   "), 0))),
	}
}

// confirm asks before doing something that cannot be taken back. The cursor
// starts on the answer that does nothing.
func (a *app) confirm(title, question, no, yes string, do func() tea.Cmd) tea.Cmd {
	m := newMenu(a, title, func() []item {
		return []item{
			{label: no, verb: "choose", choose: a.pop},
			{label: yes, verb: "choose", choose: func() tea.Cmd { a.drop(); return do() }},
		}
	})
	m.banner = func(width, _ int) []string { return append(a.paragraph(styled.Normal, question, width), "") }
	return a.push(&confirmation{m})
}

// A confirmation is a menu that the second half of a double-click must not answer.
type confirmation struct{ *menu }

func (*confirmation) stage() stage { return stage{step: 1} }

// confirmPeek asks before doing something that shows hidden tiles.
func (a *app) confirmPeek(round int, do func() tea.Cmd) tea.Cmd {
	question := fmt.Sprintf("Round %d is still being played, so this can show tiles that are meant to be secret. "+
		"The match will be marked as one in which they were seen.", round)
	return a.confirm("Show hidden tiles?", question, "Keep them hidden", "Show them", do)
}
