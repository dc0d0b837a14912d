package widget

import (
	"cmp"
	"image"
	"slices"

	"dominoes/internal/render"
	"dominoes/internal/render/canvas"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"

	tea "github.com/charmbracelet/bubbletea"
)

// A Menu is a screen of rows to choose from, or to set, like a form.
//
//	> Deal
//	  Players   < 2 >
//
//	What the row under the cursor is about.
type Menu struct {
	Inert
	Window *Window
	Title  string
	Items  func() []Item                    // asked afresh for each key and frame
	Banner func(width, height int) []string // painted rows above the items, if not nil
	Notice string                           // a problem, shown under the rows until the next key
	List   *List

	valueX int // where the last frame put the values
}

// An Item is a row of a menu. With neither Choose nor Adjust it is a heading, or
// a gap.
type Item struct {
	Label  string
	Value  string
	About  string
	Verb   string // what Enter does, for the help bar
	Choose func() tea.Cmd
	Adjust func(step int) // for left and right; also for Enter, without Choose

	Colour render.SeatColour // a player's, shown after the value

	// Picture returns painted rows of a size, or nil, to show while the cursor is here.
	Picture func(width, height int) []string
}

func (it Item) active() bool { return it.Choose != nil || it.Adjust != nil }

// aboutRows is the room kept under a menu for its notice or what a row is about.
const aboutRows = 3

// NewMenu returns a menu whose rows may change.
func NewMenu(w *Window, title string, items func() []Item) *Menu {
	return &Menu{Window: w, Title: title, Items: items, List: NewList()}
}

// Fixed returns the items of a menu whose rows never change.
func Fixed(items ...Item) func() []Item { return func() []Item { return items } }

// Introduce puts a paragraph above the rows.
func (m *Menu) Introduce(words func() (styled.Role, string)) {
	m.Banner = func(width, _ int) []string {
		role, said := words()
		return append(m.Window.Paragraph(role, said, width), "")
	}
}

// Report makes an error, if there is one, the notice.
func (m *Menu) Report(err error) {
	if err != nil {
		m.Notice = words.Sentence(text.Clean(err.Error()))
	}
}

// current returns the rows and the one under the cursor, which it moves off a
// heading in the direction of a key.
func (m *Menu) current(onward Key) ([]Item, Item) {
	items := m.Items()
	m.List.SetLen(len(items))
	for range items {
		if it := items[m.List.Index()]; it.active() {
			return items, it
		}
		m.List.Press(onward.Msg())
	}
	return items, Item{}
}

// Cycle steps an index round a number of places.
func Cycle(index, step, places int) int { return ((index+step)%places + places) % places }

// Next returns the choice that is some steps round a list from another.
func Next[T comparable](choices []T, from T, step int) T {
	return choices[Cycle(slices.Index(choices, from), step, len(choices))]
}

func (m *Menu) Press(msg tea.KeyMsg) tea.Cmd {
	_, it := m.current(KeyDown)
	m.Notice = ""
	switch {
	case Is(msg, KeyBack):
		return m.Window.Pop()
	case Is(msg, KeyEnter) && it.Choose != nil:
		return it.Choose()
	case Is(msg, KeyEnter, KeyRight) && it.Adjust != nil:
		it.Adjust(1)
	case Is(msg, KeyLeft) && it.Adjust != nil:
		it.Adjust(-1)
	case Is(msg, KeyUp, KeyPrev):
		m.List.CursorUp()
		m.current(KeyUp)
	case Is(msg, KeyNext):
		m.List.CursorDown()
	default:
		m.List.Press(msg)
	}
	return nil
}

func (m *Menu) Click(at image.Point) tea.Cmd {
	items, _ := m.current(KeyDown)
	row, ok := m.List.At(at)
	if !ok || !items[row].active() {
		return nil
	}
	m.List.Select(row)
	switch x := at.X - m.valueX; {
	case items[row].Adjust == nil || x < 0:
		return m.Press(KeyEnter.Msg())
	case x < 2:
		return m.Press(KeyLeft.Msg())
	default:
		return m.Press(KeyRight.Msg())
	}
}

func (m *Menu) Keys() []Key {
	_, it := m.current(KeyDown)
	return []Key{
		KeysAlong.If(it.active()), KeysAcross.Doing("change").If(it.Adjust != nil),
		KeyEnter.Doing(cmp.Or(it.Verb, "open")).If(it.Choose != nil), KeyBack,
	}
}

func (m *Menu) Draw(width, height int) string {
	w, area := m.Window, Body(width, height)
	items, it := m.current(KeyDown)
	var body []string
	if m.Banner != nil {
		body = m.Banner(area.Dx(), area.Dy()-len(items)-aboutRows-1)
	}
	area.Min.Y += len(body)
	picture, items, it := illustrate(items, it, area)
	area.Max.Y = area.Min.Y + min(max(area.Dy()-aboutRows-1, 1), len(items))

	labels := labelColumn(items, area.Dx())
	m.valueX = area.Min.X + labels + len(">   ")
	list := area
	if picture != nil {
		list.Max.X = list.Min.X + pictureLabels - 1
	}
	body = append(body, w.beside(m.List.Draw(list, func(i int, selected bool) string {
		line := items[i].line(selected, labels, list.Dx())
		return w.Theme.Paint(line) + w.swatch(items[i].Colour, list.Dx()-line.Width())
	}), picture)...)

	more, role, about := "", styled.Dim, it.About
	if pages := m.List.Paginator; !pages.OnLastPage() {
		more = "  ↓ more"
	} else if !pages.OnFirstPage() {
		more = "  ↑ more"
	}
	if m.Notice != "" {
		role, about = styled.Bad, m.Notice
	}
	body = slices.Concat(body, w.Paragraph(styled.Dim, more, area.Dx()), w.Paragraph(role, about, area.Dx()))
	return w.Framed(m.Title, body, width, height)
}

// labelColumn returns the room for labels: up to half the width, or all that the
// values leave.
func labelColumn(items []Item, width int) int {
	labels, values := 0, 0
	for _, it := range items {
		if it.Value != "" {
			labels, values = max(labels, styled.Width(it.Label)), max(values, styled.Width(it.Value))
		}
	}
	return min(labels, max(width/2, width-values-len(">   <  >")))
}

// line lays out an item, with its value after a column of labels.
func (it Item) line(selected bool, labels, width int) styled.Line {
	mark, role, valueRole := "  ", styled.Strong, styled.Normal
	switch {
	case !it.active():
		return styled.Text(styled.Dim, styled.Shorten(it.Label, width))
	case selected:
		mark, role, valueRole = "> ", styled.Selected, styled.Accent
	}
	if it.Value == "" {
		return styled.Text(role, styled.Shorten(mark+it.Label+" ", width))
	}
	value := it.Value
	if it.Adjust != nil {
		value = "< " + value + " >"
	}
	return styled.Line{
		role.Span(mark + styled.Fit(it.Label, labels) + " "),
		valueRole.Span(" " + styled.Shorten(value, max(width-labels-len(">   "), 0))),
	}
}

// swatch paints a colour's name in that colour, if there is one and it has room.
func (w *Window) swatch(colour render.SeatColour, room int) string {
	name := "  ● " + colour.String()
	if colour.String() == "" || styled.Width(name) > room {
		return ""
	}
	c := canvas.New(w.Theme, styled.Width(name), 1)
	c.Tinted(0, 0, styled.Text(styled.Strong, name), colour.Colour())
	return c.String()
}
