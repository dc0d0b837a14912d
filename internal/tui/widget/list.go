package widget

import (
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"
)

// A List is a Bubbles list of one-line rows, which its owner draws, and which can be
// clicked. Rows that do not fit go on further pages.
type List struct {
	list.Model
	area image.Rectangle // where the last frame put it
}

// NewList returns an empty list. Its cursor goes round from the last row to the first.
func NewList() *List {
	m := list.New(nil, rowDrawer(nil), 1, 1)
	m.SetShowTitle(false)
	m.SetShowStatusBar(false)
	m.SetShowPagination(false)
	m.SetShowHelp(false)
	m.SetFilteringEnabled(false)
	m.InfiniteScrolling = true
	m.KeyMap = list.KeyMap{
		CursorUp: KeyUp.Binding, CursorDown: KeyDown.Binding, PrevPage: KeyPageUp.Binding, NextPage: KeyPageDown.Binding,
		GoToStart: KeyHome.Binding, GoToEnd: KeyEnd.Binding,
	}
	return &List{Model: m}
}

// SetLen says how many rows there are, and keeps the cursor on one.
func (l *List) SetLen(rows int) {
	cursor := l.Index()
	l.SetItems(make([]list.Item, rows))
	l.Select(max(min(cursor, rows-1), 0))
}

// Press takes a key that may move the cursor.
func (l *List) Press(msg tea.KeyMsg) { l.Model, _ = l.Update(msg) }

// At returns the row at a cell of the last frame.
func (l *List) At(at image.Point) (row int, ok bool) {
	first, end := l.Paginator.GetSliceBounds(len(l.Items()))
	row = first + at.Y - l.area.Min.Y
	return row, at.In(l.area) && row < end
}

// Draw returns the page that has the cursor, to be put in an area of the window. row
// returns one row, painted.
func (l *List) Draw(area image.Rectangle, row func(index int, selected bool) string) []string {
	if l.area = area; len(l.Items()) == 0 {
		return nil
	}
	l.SetDelegate(rowDrawer(row))
	l.SetSize(area.Dx(), area.Dy())
	return strings.Split(l.View(), "\n")
}

// A rowDrawer is a [list.ItemDelegate].
type rowDrawer func(index int, selected bool) string

func (rowDrawer) Height() int                         { return 1 }
func (rowDrawer) Spacing() int                        { return 0 }
func (rowDrawer) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (draw rowDrawer) Render(w io.Writer, m list.Model, index int, _ list.Item) {
	fmt.Fprint(w, draw(index, index == m.Index()))
}
