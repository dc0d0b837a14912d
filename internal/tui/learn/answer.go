package learn

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/lesson"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

const (
	answerLabel = "Answer:"
	mostDigits  = 3
	noChoice    = -1
)

var (
	keyDigits = widget.NewKey("0-9", "type the number", strings.Split("0123456789", "")...)
	keyErase  = widget.NewKey("backspace", "erase", "backspace", "delete")
)

// An answerSheet takes the answer to a question: a figure, one of some choices, or any
// of them and then "done".
//
//	Answer: >[5|2]✓  [6|1]   [4|4]✓  done
type answerSheet struct {
	question *lesson.Question
	digits   string
	typed    string            // the start of a cell or a tile
	cursor   int               // among the choices, and one past them for "done"
	ticked   []string          // the keys of choices
	spots    []image.Rectangle // of the cursor's stops, from the start of the label
}

func newAnswerSheet(q *lesson.Question) answerSheet {
	return answerSheet{question: q, cursor: noChoice}
}

func (a *answerSheet) stops() int {
	if a.question.Several {
		return len(a.question.Choices) + 1
	}
	return len(a.question.Choices)
}

func (a *answerSheet) indexOf(key string) int {
	return slices.IndexFunc(a.question.Choices, func(c lesson.Choice) bool { return c.Key == key })
}

// begins reports whether a cell or a tile among the choices is typed beginning so.
func (a *answerSheet) begins(typed string) bool {
	return slices.ContainsFunc(a.question.Choices, func(c lesson.Choice) bool {
		_, err := rules.ParseMove(c.Key)
		return err == nil && strings.HasPrefix(c.Key, typed)
	})
}

// fill puts an answer in, so that Enter gives it.
func (a *answerSheet) fill(answer string) {
	switch {
	case a.question.Choices == nil:
		a.digits = answer
	case a.question.Several:
		a.cursor, a.ticked = a.stops()-1, slices.DeleteFunc(strings.Fields(answer), func(key string) bool { return key == lesson.None })
	default:
		a.cursor = a.indexOf(answer)
	}
}

// press takes a key, and returns the answer that it completes, if any. It reports whether
// the key was one of the sheet's.
func (a *answerSheet) press(msg tea.KeyMsg) (answer string, used bool) {
	step := 0
	if widget.Is(msg, widget.KeyRight, widget.KeyDown, widget.KeyNext) {
		step = 1
	} else if widget.Is(msg, widget.KeyLeft, widget.KeyUp, widget.KeyPrev) {
		step = -1
	}
	typed := a.typed + msg.String()
	if a.typed = ""; !a.begins(typed) {
		typed = msg.String()
	}
	switch figure := a.question.Choices == nil; {
	case widget.Is(msg, widget.KeyEnter):
		return a.take(), true
	case figure && widget.Is(msg, keyDigits):
		a.digits = strings.TrimPrefix(a.digits, "0") + msg.String()
		a.digits = a.digits[:min(len(a.digits), mostDigits)]
	case figure && widget.Is(msg, keyErase):
		a.digits = a.digits[:max(len(a.digits)-1, 0)]
	case figure && step != 0: // for the mouse
		if widget.Is(msg, widget.KeyUp, widget.KeyDown) {
			step = -step
		}
		n, _ := strconv.Atoi(a.digits)
		a.digits = strconv.Itoa(max(n+step, 0))
	case step < 0 && a.cursor == noChoice:
		a.cursor = a.stops() - 1
	case a.question.Across > 0 && a.cursor != noChoice && widget.Is(msg, widget.KeyUp, widget.KeyDown):
		a.cursor = min(max(a.cursor+step*a.question.Across, 0), a.stops()-1)
	case step != 0:
		a.cursor = widget.Cycle(a.cursor, step, a.stops())
	case a.indexOf(typed) >= 0:
		if a.cursor = a.indexOf(typed); a.question.Several {
			a.take()
			a.cursor = a.stops() - 1
		}
	case a.begins(typed):
		a.typed = typed
	default:
		return "", false
	}
	return "", true
}

// blank reports whether there is nothing for Enter to take.
func (a *answerSheet) blank() bool { return a.digits == "" && a.cursor == noChoice }

// take does what Enter does: it ticks a choice, or returns the answer.
func (a *answerSheet) take() (answer string) {
	switch {
	case a.cursor == noChoice:
		answer, a.digits = a.digits, ""
	case a.cursor == len(a.question.Choices):
		answer = cmp.Or(strings.Join(a.ticked, " "), lesson.None)
	case !a.question.Several:
		answer = a.question.Choices[a.cursor].Key
	default:
		key := a.question.Choices[a.cursor].Key
		if i := slices.Index(a.ticked, key); i >= 0 {
			a.ticked = slices.Delete(a.ticked, i, i+1)
		} else {
			a.ticked = append(a.ticked, key)
		}
	}
	return answer
}

// click takes a click on a choice of a screen's, or on the tile or the cell that it names.
func (a *answerSheet) click(screen string, at image.Point, hit render.Hit) (answer string) {
	i := noChoice
	switch hit.Kind {
	case render.HitTile:
		i = a.indexOf(hit.Tile.String())
	case render.HitCell:
		i = a.indexOf(hit.Cell.String())
	}
	for y, row := range strings.Split(ansi.Strip(screen), "\n") {
		if before, _, found := strings.Cut(row, answerLabel); found && i < 0 {
			i = slices.IndexFunc(a.spots, at.Sub(image.Pt(styled.Width(before), y)).In)
		}
	}
	if i < 0 {
		return ""
	}
	a.cursor = i
	return a.take()
}

// rows sets the sheet out in a width, and says how to use it if there are rows of room for that.
func (a *answerSheet) rows(width, room int) []styled.Line {
	rows := []styled.Line{styled.Text(styled.Accent, answerLabel)}
	if a.question.Choices == nil {
		return []styled.Line{append(rows[0], styled.Normal.Span(" "), styled.Selected.Span(styled.Fit(" "+a.digits+"_", mostDigits+2)),
			styled.Dim.Span("  "+a.instruction()))}
	}
	a.spots = nil
	for i := range a.stops() {
		item := a.item(i)
		if rows[len(rows)-1].Width()+item.Width() > width {
			rows = append(rows, styled.Text(styled.Normal, styled.Fit("", len(answerLabel))))
		}
		y := len(rows) - 1
		a.spots = append(a.spots, image.Rect(rows[y].Width(), y, rows[y].Width()+item.Width(), y+1))
		rows[y] = append(rows[y], item...)
	}
	if hint := styled.Text(styled.Dim, "  "+a.instruction()); rows[len(rows)-1].Width()+hint.Width() <= width {
		rows[len(rows)-1] = append(rows[len(rows)-1], hint...)
	} else if len(rows) < room {
		rows = append(rows, styled.Text(styled.Dim, a.instruction()))
	}
	return rows
}

func (a *answerSheet) item(i int) styled.Line {
	const roomy = 12 // choices that have a space between them
	before, role, label, after := " ", styled.Strong, "done", " "
	if i < len(a.question.Choices) {
		if label = a.question.Choices[i].Label; slices.Contains(a.ticked, a.question.Choices[i].Key) {
			role, after = styled.Good, "✓"
		}
	}
	if i == a.cursor {
		before, role = ">", styled.Selected
	}
	if a.stops() < roomy {
		before = " " + before
	}
	return slices.Concat(styled.Text(styled.Title, before), tabletop.WithTiles(role, label), styled.Text(styled.Good, after))
}

// instruction says how to give the answer.
func (a *answerSheet) instruction() string {
	switch {
	case a.question.Choices == nil:
		return "Type the number, then press Enter."
	case a.question.Several:
		return "Tick any that are right with ← → and Enter, then choose done."
	default:
		return "Choose with ← →, then press Enter."
	}
}

// addTo points at the cells and the tiles that are ticked or under the cursor.
func (a *answerSheet) addTo(scene *render.Scene) {
	marks := &scene.Marks
	for i, c := range a.question.Choices {
		m, _ := rules.ParseMove(c.Key)
		switch {
		case i != a.cursor && !slices.Contains(a.ticked, c.Key):
		case m.Kind() == rules.KindFlip:
			marks.Cells = append(slices.Clip(marks.Cells), m.Cell())
		case m.Kind() == rules.KindLead:
			if i == a.cursor {
				scene.Hand.Cursor = slices.Index(scene.Hand.Tiles, m.Tile())
			}
			if slices.Contains(a.ticked, c.Key) {
				marks.Tiles = marks.Tiles.Union(rules.NewTileSet(m.Tile()))
			}
		}
	}
}

func (a *answerSheet) keys() []widget.Key {
	enter := widget.KeyEnter.Doing("answer")
	if a.question.Choices == nil {
		return []widget.Key{keyDigits, enter, widget.KeysAcross.Doing("less, more")}
	}
	if a.question.Several && a.cursor < len(a.question.Choices) {
		enter = enter.Doing("tick")
	}
	return []widget.Key{widget.KeysAcross, enter}
}
