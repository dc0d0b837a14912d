// Package follow is the screens on which a round with real tiles is entered as it is
// played: the hand, who leads, and then each move on the table.
package follow

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/notebook"
	"dominoes/internal/notes"
	"dominoes/internal/render"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Links lead from these screens to the rest of the program.
type Links struct {
	// Begin starts a notebook, and goes to its table in place of every screen.
	Begin  func(plan notebook.Plan, hand []rules.Tile, lead rules.Seat) (tea.Cmd, error)
	Review func(*notebook.Notebook) widget.Screen
	Home   func() tea.Cmd
	Closed func(farewell string, lost error)
}

var (
	keysTile  = widget.NewKey("0-9", "type a tile", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9").Explained("Type a tile's two numbers in either order, like 63. With numbers above 9, put a dash between them.")
	keyErase  = widget.NewKey("backspace", "erase", "backspace", "delete")
	keyMend   = widget.NewKey("e", "edit hand", "e").Explained("Mends the hand that you were dealt, the round's number or the totals, and keeps the moves.")
	keyReview = widget.NewKey("v", "review", "v")
)

// A table shows the round so far, and takes its next move.
type table struct {
	widget.Inert
	tabletop.Surface
	window *widget.Window
	links  Links
	book   *notebook.Notebook

	chooser  chooser
	coach    tabletop.Coaching
	atLesson bool        // the lesson on a tip covers it
	notice   styled.Line // until the next key
}

// Table returns the table of a notebook, which it closes on leaving.
func Table(w *widget.Window, links Links, book *notebook.Notebook) widget.Screen {
	w.Warnings = append(w.Warnings, book.Warnings...)
	return &table{window: w, links: links, book: book}
}

func (t *table) Enter() tea.Cmd {
	if !t.atLesson { // Any other screen may have changed the notes.
		t.refresh()
	}
	t.atLesson = false
	return nil
}

// refresh takes up the notebook's position.
func (t *table) refresh() {
	t.window.Cancel()
	t.coach = tabletop.Coaching{}
	t.chooser.reset(t.book.Notes(), t.book.View())
	t.Follow()
}

func (t *table) Release() { t.links.Closed(t.book.Close()) }

func (t *table) Quit() tea.Cmd {
	if t.coach.Close() {
		return nil
	}
	return t.leave(t.window.Exit)
}

// leave asks first, if the notes would be lost.
func (t *table) leave(to func() tea.Cmd) tea.Cmd {
	if err := t.book.SaveErr; err != nil {
		return t.window.Confirm("Leave without saving?", "The notes are not saved: "+text.Clean(err.Error())+".", "Stay", "Leave", to)
	}
	return to()
}

// Stage keeps a double click from making two moves, and a held Enter from making many.
func (t *table) Stage() widget.Stage {
	view := t.book.View()
	return widget.Stage{Round: view.Round(), Step: view.MoveCount(), Seat: view.Turn(), Brisk: true}
}

func (t *table) Press(msg tea.KeyMsg) tea.Cmd {
	t.notice = nil
	over := t.book.View().Over()
	if t.Looks(msg, over) || widget.Is(msg, widget.KeyBack) && t.coach.Close() {
		return nil
	}
	if !over {
		if entry, used := t.chooser.press(msg, t.Frame()); used {
			t.enter(entry)
			return nil
		}
	}
	switch {
	case widget.Is(msg, tabletop.KeyUndo):
		said, err := t.book.Undo()
		t.changed(said, err)
	case widget.Is(msg, tabletop.KeyRedo):
		t.changed("", t.book.Redo())
	case widget.Is(msg, tabletop.KeyTip):
		return t.askTip()
	case widget.Is(msg, widget.LessonKey(t.coach.Ideas())):
		t.atLesson = true
		return widget.Teach(t.window, t.coach.Ideas(), t.book.View().Options().Game())
	case widget.Is(msg, tabletop.KeyOut) && !over:
		t.coach.Track(t.book.View())
	case widget.Is(msg, tabletop.KeyType) && !over:
		return t.window.Ask("Move:", "", func(typed string) tea.Cmd { t.changed("", t.book.Type(typed)); return nil })
	default:
		return t.open(msg)
	}
	return nil
}

// open takes the keys that lead to another screen.
func (t *table) open(msg tea.KeyMsg) tea.Cmd {
	w, view, cast := t.window, t.book.View(), t.book.Cast()
	switch next, goesOn := t.book.Next(); {
	case widget.Is(msg, widget.KeySpace) && goesOn:
		return t.leave(func() tea.Cmd {
			d := newDeal(w, t.links, next)
			d.unscored = t.book.Unscored()
			return w.Push(d)
		})
	case widget.Is(msg, widget.KeyBack):
		return w.Push(t.menu())
	case widget.Is(msg, keyMend):
		return w.Push(newMending(w, t.book))
	case widget.Is(msg, keyReview):
		return w.Push(t.links.Review(t.book))
	case widget.Is(msg, tabletop.KeyScores):
		return w.Push(tabletop.ScoreSheet(w, view, cast))
	case widget.Is(msg, tabletop.KeyPast):
		return w.Push(tabletop.PastMoves(w, view, cast))
	case widget.Is(msg, tabletop.KeyRules):
		return w.Push(tabletop.RulesPage(w, view.Options()))
	default:
		return nil
	}
}

func (t *table) menu() widget.Screen {
	w := t.window
	as := func(k widget.Key) func() tea.Cmd { return func() tea.Cmd { w.Drop(); return t.open(k.Msg()) } }
	return widget.NewMenu(w, "Following a real round", widget.Fixed(
		widget.Item{Label: "Back to the table", Choose: w.Pop},
		widget.Item{Label: "Edit my hand", About: keyMend.About, Choose: as(keyMend)},
		widget.Item{Label: "Review my moves", About: "Have the coach grade each of your decisions so far.", Choose: as(keyReview)},
		widget.Item{Label: "Rules", Choose: as(tabletop.KeyRules)},
		widget.Item{Label: "Main menu", About: "The notes are saved after every move.", Choose: func() tea.Cmd { return t.leave(t.links.Home) }},
		widget.Item{Label: "Quit", About: "The notes are saved after every move.", Choose: func() tea.Cmd { return t.leave(w.Exit) }},
	))
}

func (t *table) Click(at image.Point) tea.Cmd {
	t.notice = nil
	if hit, used := t.At(at); !used && (hit.Kind != render.HitPanel || !t.coach.Close()) && !t.book.View().Over() {
		t.enter(t.chooser.click(hit))
	}
	return nil
}

// enter notes an entry, unless it is the zero one.
func (t *table) enter(e notes.Entry) {
	if e != (notes.Entry{}) {
		t.changed("", t.book.Enter(e))
	}
}

// changed follows a change to the notes, or says why there was none.
func (t *table) changed(said string, err error) {
	if err != nil {
		t.refuse(err)
		return
	}
	if t.refresh(); said != "" {
		t.notice = styled.Line{styled.Accent.Span(t.book.Cast().Turn(t.book.View().Turn()) + " "), styled.Strong.Span(said)}
	}
}

func (t *table) refuse(err error) {
	if err != nil {
		t.notice = styled.Text(styled.Bad, refusal(t.book.Cast(), err))
	}
}

// refusal says why an entry is not noted, and what to do if the fault may be an earlier one.
func refusal(cast words.Cast, err error) string {
	said := text.Clean(cast.Refusal(err))
	if notebook.MayBeASlip(err) {
		said += " If the notes are wrong, u takes a move back and e edits your hand."
	}
	return said
}

func (t *table) askTip() tea.Cmd {
	find, err := t.book.Tip(t.window.Coach)
	if t.refuse(err); err != nil {
		return nil
	}
	t.chooser.clear()
	return t.coach.AskTip(t.window, &t.chooser.picker, find, func(err error) tea.Cmd { t.refuse(err); return nil })
}

func (t *table) Draw(width, height int) string {
	view, seats, cast := t.book.View(), t.book.Seats(), t.book.Cast()
	scene := tabletop.Scene(view, seats, cast)
	t.window.Dress(&scene, seats)
	if scene.Title = "Following: " + scene.Title; t.book.SaveErr != nil {
		scene.Alert = "not saving"
	}
	if view.Over() {
		var onward []styled.Line
		if _, goesOn := t.book.Next(); goesOn {
			onward = append(onward, tabletop.PressSpace("to follow the next round"))
		}
		tabletop.AddResult(&scene, cast, onward...)
	} else {
		t.chooser.addTo(&scene, cast)
		t.coach.AddTo(&scene, t.chooser.picker.Highlighted(), words.SpeakingTo(view.Seat(), cast), width, height)
	}
	if t.notice != nil {
		scene.Say = []styled.Line{t.notice}
	}
	scene.Say = append(t.window.Warned(), scene.Say...)
	return t.Paint(scene, t.window.Theme, width, height)
}

func (t *table) Keys() []widget.Key {
	view := t.book.View()
	_, goesOn := t.book.Next()
	playing := !view.Over()
	keys := append(t.LookKeys(!playing), widget.KeyBack.Doing("close").If(t.coach.Open()), t.coach.TrackKey().If(t.coach.HasPage()),
		widget.LessonKey(t.coach.Ideas()))
	if playing {
		keys = append(keys, t.chooser.keys(!t.Scrolls())...)
	}
	return slices.Concat(keys, []widget.Key{
		widget.KeySpace.Doing("next round").If(goesOn), keyReview.If(!playing),
		tabletop.KeyUndo.If(view.MoveCount() > 0), t.coach.TipKey().If(view.Turn() == view.Seat()),
		t.coach.TrackKey().If(playing && !t.coach.HasPage()), keyMend, t.UnfoldKey(),
		widget.KeyBack.Doing("menu").If(!t.coach.Open() && !t.chooser.begun() && !t.Unfolded()), keyReview.If(playing),
		tabletop.KeyRedo.If(t.book.CanRedo()), tabletop.KeyType.Explained("Type a move as a record spells it: 4-2@6-2, 9-4@m, draw, draw=5-4 or pass.").If(playing),
		tabletop.KeyScores, tabletop.KeyPast, tabletop.KeyRules, widget.KeyQuit,
	})
}
