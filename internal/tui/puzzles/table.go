package puzzles

import (
	"context"
	"errors"
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/puzzle"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

var (
	keySkip   = widget.NewKey("n", "skip", "n").Explained("Goes on to another puzzle. It does not count against you.")
	keyGiveUp = tabletop.KeyTip.Doing("give up").Explained("Shows the answer. That counts as a miss.")
)

// A phase says what a table is waiting for.
type phase uint8

const (
	waiting  phase = iota // for the next puzzle to be made
	asking                // for the person's move
	answered              // for them to go on
	ended                 // for them to leave, as there are no more
)

// A table asks the puzzles of a series.
type table struct {
	widget.Inert
	tabletop.Surface
	menu   *menu
	window *widget.Window
	series *puzzle.Series

	phase   phase
	taken   int // how many puzzles there have been
	puzzle  *puzzle.Puzzle
	picker  tabletop.Picker
	begun   bool              // the person has begun to choose
	coach   tabletop.Coaching // only for its tracker
	notice  string            // the answer to the last key, or why the series has ended
	outcome puzzle.Outcome
	why     puzzle.Reason // zero until the coach has spoken
}

func newTable(m *menu, series *puzzle.Series) *table {
	return &table{menu: m, window: m.Window, series: series}
}

// Enter starts whatever work the table is waiting for.
func (t *table) Enter() tea.Cmd {
	switch t.window.Cancel(); {
	case t.phase == waiting:
		return widget.Receive(t.window, t.series.Ready(), func(struct{}) tea.Cmd { return t.take() })
	case t.phase == answered && t.why.Text == "":
		p, made := t.puzzle, t.outcome.Move
		return t.window.Go(func(ctx context.Context) func() tea.Cmd {
			why, _ := p.Why(ctx, made) // It fails only once the work is stale.
			return func() tea.Cmd {
				t.why = why
				return nil
			}
		})
	}
	return nil
}

func (t *table) Release() { t.series.Close() }

// goOn goes to the next puzzle, at once if it is ready.
func (t *table) goOn() tea.Cmd {
	t.coach.Close()
	select {
	case <-t.series.Ready():
		return t.take()
	default:
		t.phase = waiting
		return t.Enter()
	}
}

func (t *table) take() tea.Cmd {
	t.window.Cancel()
	p, err := t.series.Take()
	if err != nil {
		t.phase, t.notice = ended, words.Sentence(text.Clean(err.Error()))
		if errors.Is(err, puzzle.ErrNoneDue) {
			t.notice = t.series.Ending()
		}
		return nil
	}
	t.phase, t.puzzle, t.why, t.begun, t.Surface = asking, p, puzzle.Reason{}, false, tabletop.Surface{}
	t.taken++
	t.picker = tabletop.Picker{} // In a grid it would keep its cell.
	t.picker.Reset(p.View(), p.Hand())
	return nil
}

// try answers with a move that the picker has completed, if it has and the rules allow it.
func (t *table) try(m rules.Move) tea.Cmd {
	if m == (rules.Move{}) {
		return nil
	}
	return t.answer(m, t.puzzle.View().Check(m))
}

// answer takes a move, or the zero Move of someone who gives up, unless it was refused.
func (t *table) answer(m rules.Move, refusal error) tea.Cmd {
	if refusal != nil {
		t.notice = text.Clean(t.puzzle.Cast().Refusal(refusal))
		return nil
	}
	t.coach.Close()
	t.phase, t.outcome = answered, t.series.Answer(t.puzzle, m)
	if !t.outcome.Right {
		m = t.puzzle.Answer()
	}
	t.picker.Show(m)
	return t.Enter()
}

// leave goes to the menu, even when the program began here.
func (t *table) leave() tea.Cmd {
	if t.window.Depth() == 1 {
		return t.window.Replace(t.menu)
	}
	return t.window.Pop()
}

func (t *table) Press(msg tea.KeyMsg) tea.Cmd {
	if t.phase == waiting || t.phase == ended {
		if widget.Is(msg, widget.KeyBack) || t.phase == ended && widget.Is(msg, widget.KeySpace, widget.KeyEnter) {
			return t.leave()
		}
		return nil
	}
	if t.notice = ""; t.Looks(msg, false) || widget.Is(msg, widget.KeyBack) && t.coach.Close() {
		return nil
	}
	if t.phase == asking {
		if m, used := t.picker.Press(msg, t.Frame()); used {
			t.begun = true
			return t.try(m)
		}
	}
	switch w, view := t.window, t.puzzle.View(); {
	case widget.Is(msg, widget.KeyBack):
		return t.leave()
	case widget.Is(msg, keySkip), widget.Is(msg, widget.KeySpace) && t.phase == answered:
		return t.goOn()
	case widget.Is(msg, tabletop.KeyRules):
		return w.Push(tabletop.RulesPage(w, view.Options()))
	case widget.Is(msg, tabletop.KeyPast):
		return w.Push(tabletop.PastMoves(w, view, t.puzzle.Cast()))
	case widget.Is(msg, tabletop.KeyOut) && t.puzzle.Hand() != nil:
		t.coach.Track(view)
	case widget.Is(msg, widget.LessonKey(t.why.Ideas)):
		return widget.Teach(w, t.why.Ideas, view.Options().Game())
	case t.phase != asking:
	case widget.Is(msg, widget.KeySpace):
		t.notice = "Choose a tile with the arrow keys, and then press Enter."
	case widget.Is(msg, keyGiveUp):
		// At a table this key asks for a tip, and so it is pressed by habit.
		return w.Confirm("Give up?", "A puzzle has no tips. Seeing the answer counts as a miss.", "Keep thinking", "Show the answer",
			func() tea.Cmd { return t.answer(rules.Move{}, nil) })
	case widget.Is(msg, tabletop.KeyType):
		return w.Ask("Your move:", "", func(typed string) tea.Cmd { return t.answer(record.ParseMove(view, typed)) })
	}
	return nil
}

// Click chooses a move while there is one to make, and afterwards goes on.
func (t *table) Click(at image.Point) tea.Cmd {
	if t.phase == waiting || t.phase == ended {
		return nil
	}
	t.notice = ""
	switch hit, used := t.At(at); {
	case used:
		return nil
	case t.phase == asking:
		t.begun = true
		return t.try(t.picker.Click(hit))
	default:
		return t.goOn()
	}
}

// Stage keeps the press that opened a puzzle from answering it, and the answer from being skipped.
func (t *table) Stage() widget.Stage {
	return widget.Stage{Round: t.taken, Step: int(t.phase) + 1, Exposed: true}
}

func (t *table) Keys() []widget.Key {
	back := widget.KeyBack.Doing("puzzles")
	if t.phase == waiting || t.phase == ended {
		return []widget.Key{back}
	}
	track := t.coach.TrackKey().If(t.puzzle.Hand() != nil)
	keys := append(t.LookKeys(false), widget.KeyBack.Doing("close").If(t.coach.Open()))
	if t.phase == answered {
		return append(keys, widget.KeySpace.Doing("next puzzle"), widget.LessonKey(t.why.Ideas), tabletop.KeyPast,
			back.If(!t.coach.Open()), tabletop.KeyRules, track, t.UnfoldKey())
	}
	return slices.Concat(keys, t.picker.Keys(!t.Scrolls()), []widget.Key{
		track, tabletop.KeyPast, keyGiveUp, keySkip, back.If(!t.picker.Picked() && !t.coach.Open()), tabletop.KeyRules, tabletop.KeyType, t.UnfoldKey(),
	})
}

func (t *table) Draw(width, height int) string {
	w := t.window
	if t.phase == waiting || t.phase == ended {
		said := "Looking for a good puzzle…"
		if t.phase == ended {
			said = t.notice
		}
		return w.Framed("Puzzles", w.Paragraph(styled.Normal, said, widget.Body(width, height).Dx()), width, height)
	}
	p := t.puzzle
	scene := tabletop.Scene(p.View(), p.Seats(), p.Cast())
	scene.Title, scene.Recalled, scene.Say = p.Title(), p.Seen(), t.say(render.SayWidth(width))
	w.Dress(&scene, p.Seats())
	if t.menu.trainer.Err() != nil {
		scene.Alert = "not saving"
	}
	t.coach.AddTo(&scene, rules.Move{}, p.Cast(), width, height)
	switch t.picker.AddTo(&scene); {
	case t.phase == answered:
		scene.Places = nil
	case !t.begun && p.Hand() != nil:
		scene.Ghost = rules.Move{} // It would look like advice, and on a tower it hides two cells.
	default:
		scene.Withheld = render.Forecast
	}
	return t.Paint(scene, w.Theme, width, height)
}

// say returns the rows under the table. They are nearly always as many, so that it stays still.
func (t *table) say(width int) []styled.Line {
	const rows = 4
	var said []styled.Line
	var prompt styled.Line
	if t.phase == asking {
		said = []styled.Line{styled.Text(styled.Normal, t.puzzle.Question()), styled.Text(styled.Bad, t.notice)}
		if t.notice == "" {
			said[1] = styled.Text(styled.Normal, t.puzzle.Situation())
		}
		// The table's own preview would say what the move leads to.
		prompt = styled.Text(styled.Accent, "Your move. ")
		if m := t.picker.Highlighted(); t.puzzle.View().Check(m) == nil {
			prompt = append(prompt, styled.Strong.Span(words.Capital(t.puzzle.Cast().Move(m))+"?"))
		}
	} else {
		role := styled.Bad
		if t.outcome.Right {
			role = styled.Good
		}
		verdict := styled.Line{role.Span(t.outcome.Verdict()), styled.Dim.Span(" " + t.outcome.News(t.puzzle))}
		said, prompt = []styled.Line{verdict, tabletop.WithTiles(styled.Normal, t.why.Text)}, tabletop.PressSpace("for the next puzzle")
	}
	if said = styled.WrapAll(said, width); len(said) >= rows && t.phase == answered {
		return said // The help bar says what to press.
	}
	return slices.Concat(said, make([]styled.Line, max(rows-len(said)-1, 0)), []styled.Line{prompt})
}
