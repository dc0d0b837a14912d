package render

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/text/styled"
)

// A canvas is a rectangle of cells. Drawing outside it does nothing.
type canvas struct {
	theme    *Theme
	bounds   image.Rectangle
	cells    []cell
	clusters []string // characters of more than one rune
}

// A cell holds a rune, a spill, or the complement of an index into clusters.
type cell struct {
	r rune
	ink
}

// spill fills the cells after the first of a wide character.
const spill rune = 0

func newCanvas(t *Theme, width, height int) *canvas {
	c := &canvas{theme: t, bounds: image.Rect(0, 0, width, height), cells: make([]cell, width*height)}
	c.fill(c.bounds, felt)
	return c
}

func (c *canvas) row(y int) []cell { return c.cells[y*c.bounds.Max.X:][:c.bounds.Max.X] }

// fill blanks a rectangle in a colour.
func (c *canvas) fill(r image.Rectangle, bg colour) {
	r = r.Intersect(c.bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y)
		erase(row, r.Min.X)
		erase(row, r.Max.X-1)
		for x := r.Min.X; x < r.Max.X; x++ {
			row[x] = cell{' ', ink{bg: bg}}
		}
	}
}

// erase blanks the whole of the character in a column, lest half of a wide one be
// left to push the row out of line.
func erase(row []cell, x int) {
	for x > 0 && row[x].r == spill {
		x--
	}
	row[x].r = ' '
	for x++; x < len(row) && row[x].r == spill; x++ {
		row[x].r = ' '
	}
}

// set draws a rune one column wide. Ink on felt keeps the background that the
// cell had, so that the same drawing suits the table, the tray and the rail.
func (c *canvas) set(x, y int, r rune, k ink) {
	if !image.Pt(x, y).In(c.bounds) {
		return
	}
	row := c.row(y)
	erase(row, x)
	if k.bg == felt {
		k.bg = row[x].bg
	}
	if c.theme.ascii {
		r = toASCII(r)
	}
	row[x] = cell{r, k}
}

// repeat fills a rectangle with a rune.
func (c *canvas) repeat(area image.Rectangle, r rune, k ink) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.set(x, y, r, k)
		}
	}
}

// text draws a string, and returns the column after it.
func (c *canvas) text(x, y int, text string, k ink) int {
	for text != "" {
		char, width := styled.FirstChar(text)
		text = text[len(char):]
		if width > 0 && box(x, y, width, 1).In(c.bounds) {
			r, size := utf8.DecodeRuneInString(char)
			if size < len(char) {
				r, c.clusters = ^rune(len(c.clusters)), append(c.clusters, char)
			}
			c.set(x, y, r, k)
			for i := 1; i < width; i++ {
				c.set(x+i, y, spill, k)
			}
		}
		x += width
	}
	return x
}

// line draws a line, and returns the column after it.
func (c *canvas) line(x, y int, line styled.Line) int {
	for _, span := range line {
		text, k := span.Text, c.theme.inks[span.Role]
		if c.theme.solid && span.Role >= styled.TileEdge {
			text, k.fg, k.bg = solidGlyph(span), striped(k.fg, y), striped(k.bg, y)
		}
		x = c.text(x, y, text, k)
	}
	return x
}

// String returns the rows with their escape codes. Each row stands alone, as
// Bubble Tea repaints only those that change.
func (c *canvas) String() string {
	var b strings.Builder
	b.Grow(4 * len(c.cells))
	for y := range c.bounds.Max.Y {
		if y > 0 {
			b.WriteByte('\n')
		}
		pen := ink{fg: colours, bg: colours}
		owed := 0 // columns kept for the word so far, that Bubble Tea does not count
		for _, cell := range c.row(y) {
			if cell.r == ' ' && owed > 0 {
				b.WriteString(strings.Repeat(" ", owed))
				owed = 0
			}
			if c.theme.styled && cell.ink != pen {
				pen = c.theme.change(&b, pen, cell)
			}
			switch {
			case cell.r >= utf8.RuneSelf:
				b.WriteRune(cell.r)
			case cell.r > spill:
				b.WriteByte(byte(cell.r))
			case cell.r < spill:
				char := c.clusters[^cell.r]
				b.WriteString(char)
				owed += styled.Width(char) - ansi.StringWidth(char)
			}
		}
		b.WriteString(strings.Repeat(" ", max(owed, 0)))
		if pen.bg != colours {
			b.WriteString("\x1b[0m")
		}
	}
	return b.String()
}

// change writes the codes that ready a pen for a cell, and returns the new pen. A
// space needs only its background.
func (t *Theme) change(b *strings.Builder, pen ink, to cell) ink {
	if to.bg != pen.bg {
		b.WriteString(t.bg[to.bg])
		pen.bg = to.bg
	}
	if to.r == ' ' {
		return pen
	}
	if to.fg != pen.fg {
		b.WriteString(t.fg[to.fg])
	}
	to.bold = to.bold && t.emboldens[to.fg]
	switch {
	case to.bold && !pen.bold:
		b.WriteString("\x1b[1m")
	case pen.bold && !to.bold:
		b.WriteString("\x1b[22m")
	}
	return to.ink
}

// box returns the rectangle with a top left corner and a size.
func box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}
