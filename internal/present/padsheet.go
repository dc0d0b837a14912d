package present

import (
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/pad"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A PadSheet sets a score pad in columns, one for each side.
//
//	Round     Ada  Noor
//	1          14     ·  Ada went out.
//	Total      14     0
type PadSheet struct {
	pad           *pad.Pad
	labels        []string
	seats         []rules.Seat // the first of each side
	titles        []string
	width, column int
}

const padLabelWidth = len("Round ")

// NewPadSheet returns the sheet of a pad in a width.
func NewPadSheet(p *pad.Pad, width int) PadSheet {
	const narrowest, widestColumn = 7, 22
	s := PadSheet{pad: p, labels: PadLabels(p), width: width}
	s.seats, s.titles = sides(p.Now().Options(), p.Now().Names)
	s.column = max(min(max(widest(s.titles...)+2, narrowest), widestColumn, (width-padLabelWidth)/len(s.seats)), 2)
	return s
}

// SeatAt returns whose column is at an offset from the left, or NoSeat.
func (s PadSheet) SeatAt(x int) rules.Seat {
	if i := (x - padLabelWidth) / s.column; x >= padLabelWidth && i < len(s.seats) {
		return s.seats[i]
	}
	return rules.NoSeat
}

// line sets a label, a cell for each side, and a note if there is room. The cell of
// a marked seat stands out, even without colour.
func (s PadSheet) line(label styled.Span, cells []styled.Span, marked rules.Seat, note string) styled.Line {
	const narrowestNote = 16
	line := styled.Line{label.Role.Span(styled.Fit(label.Text, padLabelWidth))}
	for i, cell := range cells {
		if cell.Text = styled.Shorten(cell.Text, s.column-1); s.seats[i] == marked {
			cell = styled.Selected.Span(">" + cell.Text)
		}
		line = append(line, styled.Normal.Span(strings.Repeat(" ", max(s.column-styled.Width(cell.Text), 0))), cell)
	}
	if room := s.width - line.Width(); room >= narrowestNote {
		line = append(line, styled.Dim.Span(styled.Shorten("   "+note, room)))
	}
	return line.Cut(s.width)
}

// Heading names the sides, and marks a seat's.
func (s PadSheet) Heading(marked rules.Seat) styled.Line {
	var cells []styled.Span
	for _, title := range styled.ShortenNames(s.titles, s.column-1) {
		cells = append(cells, styled.Strong.Span(title))
	}
	if len(s.seats) < len(s.pad.Now().Names) {
		marked = rules.NoSeat
	}
	return s.line(styled.Dim.Span("Round"), cells, marked, "")
}

// cells sets figures that go by the seats of some names. Whoever had not yet
// joined has none.
func (s PadSheet) cells(names []string, figures []int) []styled.Span {
	cells := make([]styled.Span, len(s.seats))
	for i, seat := range s.seats {
		switch then := slices.Index(names, s.pad.Now().Names[seat]); {
		case then < 0 || figures == nil:
		case figures[then] == 0:
			cells[i] = styled.Dim.Span("·")
		default:
			cells[i] = styled.Normal.Span(strconv.Itoa(figures[then]))
		}
	}
	return cells
}

// HeadStarts returns the row of the scores that the pad began with, if there were any.
func (s PadSheet) HeadStarts() []styled.Line {
	start := s.pad.Start()
	if start.Scores == nil || slices.Max(start.Scores) == 0 {
		return nil
	}
	return []styled.Line{s.line(styled.Dim.Span("Start"), s.cells(start.Names, start.Scores), rules.NoSeat, "")}
}

// Row sets one entry. If it is chosen, its label is marked, and so is a seat's cell.
func (s PadSheet) Row(i int, chosen bool, marked rules.Seat) styled.Line {
	row, label := s.pad.Rows()[i], styled.Dim.Span(" "+s.labels[i])
	if chosen {
		label = styled.Selected.Span(">" + s.labels[i])
	} else {
		marked = rules.NoSeat
	}
	if row.Surplus {
		return append(s.line(label, nil, marked, "")[:1], styled.Bad.Span(padNote(row))).Cut(s.width)
	}
	return s.line(label, s.cells(row.Names, row.Gains), marked, padNote(row))
}

// Totals returns a rule and the totals under it, with a star for whoever leads.
func (s PadSheet) Totals() []styled.Line {
	now := s.pad.Now()
	totals := now.Totals()
	best := slices.Max(totals)
	if now.Options().Game().LowestWins() {
		best = slices.Min(totals)
	}
	cells := make([]styled.Span, len(s.seats))
	for i, seat := range s.seats {
		if cells[i] = styled.Strong.Span(strconv.Itoa(totals[seat])); totals[seat] == best && slices.Min(totals) < slices.Max(totals) {
			cells[i] = styled.Good.Span("*" + cells[i].Text)
		}
	}
	rule := styled.Text(styled.Dim, strings.Repeat("─", min(padLabelWidth+s.column*len(s.seats), s.width)))
	return []styled.Line{rule, s.line(styled.Title.Span("Total"), cells, rules.NoSeat, "")}
}
