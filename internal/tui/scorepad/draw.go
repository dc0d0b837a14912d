package scorepad

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"dominoes/internal/pad/interview"
	"dominoes/internal/present"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A frame says where the rows of the pad were last drawn.
type frame struct {
	rows  image.Rectangle
	first int // the row at its top
}

// Draw puts the sheet over a panel. The rows give way to the panel, and scroll.
func (s *sheet) Draw(width, height int) string {
	area, p := widget.Body(width, height), s.keeper.Pad()
	columns := present.NewPadSheet(p, area.Dx())
	asked, marked := rules.NoSeat, rules.NoSeat
	if s.form != nil && s.form.endsRound {
		asked = s.form.Question().About()
	} else if s.cell() != rules.NoSeat {
		marked = s.seat
	}
	top := append([]styled.Line{columns.Heading(asked)}, columns.HeadStarts()...)
	bottom := slices.Concat(columns.Totals(), []styled.Line{nil}, s.panel(area.Dx()))

	count := len(p.Rows())
	room := min(max(area.Dy()-len(top)-len(bottom), 1), count)
	first := count - room
	if s.onRow() {
		first = min(max(min(s.frame.first, s.row), s.row-room+1), first)
	}
	corner := area.Min.Add(image.Pt(0, len(top)))
	s.frame = frame{image.Rectangle{Min: corner, Max: corner.Add(image.Pt(area.Dx(), room))}, first}
	for i := first; i < first+room; i++ {
		top = append(top, columns.Row(i, i == s.row, marked))
	}
	title := present.PadTitle(p)
	if room < count {
		title += fmt.Sprintf(" (rows %d-%d of %d)", first+1, first+room, count)
	}
	return s.window.Framed(styled.Shorten(title, area.Dx()), s.window.Paint(append(top, bottom...)...), width, height)
}

// panel says what has just happened, and what to do next.
func (s *sheet) panel(width int) []styled.Line {
	var lines []styled.Line
	say := func(role styled.Role, words string) {
		if words != "" {
			lines = append(lines, styled.Text(role, words))
		}
	}
	if err := s.keeper.Unsaved(); err != nil {
		say(styled.Bad, "Not saved: "+text.Clean(err.Error())+".")
	}
	switch p := s.keeper.Pad(); {
	case s.form != nil:
		lines = append(lines, s.form.lines()...)
	case s.onRow():
		say(styled.Normal, present.PadAccount(p.Rows()[s.row]))
		say(styled.Dim, present.PadHands(p.Rows()[s.row]))
	default:
		if s.done == "" && s.row > 0 {
			say(styled.Normal, present.PadAccount(p.Rows()[s.row-1]))
		}
		if say(styled.Normal, s.done); p.Now().Over() {
			say(styled.Good, present.PadNext(p))
			break
		}
		say(styled.Strong, present.PadNext(p))
		if s.problem == "" {
			lines = append(lines, s.invitation())
		}
	}
	say(styled.Bad, s.problem)
	lines = styled.WrapAll(lines, width)
	for i := range lines {
		lines[i] = lines[i].Replace(plainSpaces)
	}
	return lines
}

var plainSpaces = strings.NewReplacer("\u00a0", " ")

// invitation says how to make the next entry.
func (s *sheet) invitation() styled.Line {
	now := s.keeper.Pad().Now()
	switch o := now.Options(); {
	case s.aside != nil:
		return styled.Text(styled.Accent, "The round is half entered. Enter goes on with it.")
	case o.Has(rules.TraitCount):
		return append(styled.Text(styled.Dim, "When someone scores, press their number:  "), choiceLine(interview.Players(now.Names))...)
	default:
		return styled.Text(styled.Dim, "When the round is over, press Enter.")
	}
}
