package scorepad

import (
	"context"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/tui/widget"
)

var keyDelete = widget.NewKey("x", "delete", "x", "delete")

// A list offers a new pad, and the saved ones.
type list struct {
	*widget.Menu
	pads  store.Pads
	links Links
	saved []store.PadEntry
}

// List returns the screen from which pads are begun, continued and deleted.
func List(w *widget.Window, pads store.Pads, links Links) widget.Screen {
	l := &list{pads: pads, links: links}
	l.Menu = widget.NewMenu(w, "Score pad", l.rows)
	return l
}

func (l *list) Enter() tea.Cmd {
	return l.Window.Go(func(context.Context) func() tea.Cmd {
		saved, err := l.pads.List()
		return func() tea.Cmd {
			l.saved = saved
			l.Report(err)
			return nil
		}
	})
}

func (l *list) rows() []widget.Item {
	rows := []widget.Item{{
		Label: "New pad", Value: "Choose a game, and name the players", Verb: "choose",
		About:  "You play with real tiles, and type what is left after each round. The pad does the sums.",
		Choose: func() tea.Cmd { return l.Window.Push(l.links.Setup()) },
	}}
	for _, e := range l.saved {
		row := widget.Item{Label: e.Modified.Format("2006-01-02 15:04"), Value: status(e), Choose: func() tea.Cmd {
			keeper, err := l.pads.Open(e.Path)
			if err != nil {
				l.Notice = text.Clean(err.Error())
				return nil
			}
			return l.Window.Push(New(l.Window, keeper, l.links))
		}}
		if e.Err != nil {
			row.About = e.Err.Error()
		} else {
			row.About = present.PadTotals(e.Pad)
		}
		rows = append(rows, row)
	}
	return rows
}

func status(e store.PadEntry) string {
	if e.Err != nil {
		return "damaged"
	}
	return present.PadStatus(e.Pad)
}

// chosen returns the pad under the cursor, if there is one.
func (l *list) chosen() (store.PadEntry, bool) {
	if i := l.List.Index() - 1; 0 <= i && i < len(l.saved) {
		return l.saved[i], true
	}
	return store.PadEntry{}, false
}

func (l *list) Keys() []widget.Key {
	_, onPad := l.chosen()
	return append(l.Menu.Keys(), keyDelete.If(onPad))
}

func (l *list) Press(msg tea.KeyMsg) tea.Cmd {
	e, onPad := l.chosen()
	if !onPad || !widget.Is(msg, keyDelete) {
		return l.Menu.Press(msg)
	}
	question := fmt.Sprintf("Delete this pad (%s) for good? It also leaves the statistics.", status(e))
	return l.Window.Confirm("Delete a score pad", question, "Keep it", "Delete it", func() tea.Cmd {
		l.Report(l.pads.Delete(e.Path))
		return l.Enter()
	})
}
