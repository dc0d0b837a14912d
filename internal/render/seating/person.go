// Package seating draws the people round the table, and the boneyard's pile. It is
// given words and counts, and knows nothing of the game.
package seating

import (
	"image"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
)

// A Person is all that shows at a seat.
type Person struct {
	Name   string // at most [NameWidth] columns
	Colour canvas.Colour
	ToMove bool
	Sign   styled.Line // before the name of one who is not to move, like a winner's star
	Score  styled.Line
	Count  styled.Line // like "4 tiles"
	About  styled.Line // like "expert bot"
	Tiles  Tiles
	Says   string        // in a bubble, like "knock knock"
	Notes  []styled.Line // like "had no 3 or 4"
}

// NameWidth is the room for a name at any seat.
const NameWidth = sideWidth - 5

// Spots are where the parts of a seat were drawn.
type Spots struct{ Name, Score, Hand image.Rectangle }

// plate returns the name as it is written: a lit plate for the one to move.
func (p Person) plate() styled.Line {
	if p.ToMove {
		return styled.Text(styled.Selected, " ▶ "+p.Name+" ")
	}
	return append(p.Sign[:len(p.Sign):len(p.Sign)], styled.Strong.Span(p.Name))
}

// A pen writes the words of one person.
type pen struct {
	c *canvas.Canvas
	Person
}

// write draws a line, and returns where.
func (p pen) write(x, y int, line styled.Line) image.Rectangle {
	return geom.Box(x, y, p.c.Line(x, y, line)-x, 1)
}

func (p pen) name(x, y int) image.Rectangle {
	plate := p.plate()
	if p.ToMove {
		p.c.Text(x, y, plate.String(), canvas.Bold(canvas.OnGold, p.Colour))
	} else {
		p.c.Tinted(x, y, plate, p.Colour)
	}
	return geom.Box(x, y, plate.Width(), 1)
}

// bubbleWidth returns the columns of what the person says, if anything.
func (p Person) bubbleWidth() int {
	if p.Says == "" {
		return 0
	}
	return styled.Width(p.Says) + 2
}

func (p pen) bubble(x, y int) {
	switch {
	case p.Says == "":
	case p.c.Theme.Solid():
		p.c.Text(x, y, " "+p.Says+" ", canvas.Bold(canvas.Pip, canvas.Ivory))
	default:
		p.c.Line(x, y, styled.Text(styled.Strong, "“"+p.Says+"”"))
	}
}

// joined sets lines apart in one row, as many of them as fit.
func joined(width int, lines ...styled.Line) (row styled.Line) {
	for _, line := range lines {
		switch {
		case line == nil:
		case row == nil:
			row = append(row, line.Cut(width)...)
		case row.Width()+2+line.Width() <= width:
			row = append(append(row, styled.Normal.Span("  ")), line...)
		}
	}
	return row
}
