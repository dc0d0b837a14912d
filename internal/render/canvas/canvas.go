// Package canvas is a rectangle of coloured cells, and the themes that turn one into
// text for a terminal.
package canvas

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
)

// A Canvas is a rectangle of cells. Drawing outside it does nothing.
type Canvas struct {
	Theme    *Theme
	Bounds   image.Rectangle
	cells    []cell
	clusters []string // characters of more than one rune
}

// A cell holds a rune, a spill, or the complement of an index into clusters.
type cell struct {
	r rune
	Ink
}

// spill fills the cells after the first of a wide character.
const spill rune = 0

// New returns a canvas of bare felt.
func New(t *Theme, width, height int) *Canvas {
	c := &Canvas{Theme: t, Bounds: image.Rect(0, 0, width, height), cells: make([]cell, width*height)}
	for i := range c.cells {
		c.cells[i].r = ' '
	}
	return c
}

func (c *Canvas) row(y int) []cell { return c.cells[y*c.Bounds.Max.X:][:c.Bounds.Max.X] }

// Fill blanks a rectangle in a colour.
func (c *Canvas) Fill(r image.Rectangle, bg Colour) {
	r = r.Intersect(c.Bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y)
		erase(row, r.Min.X)
		erase(row, r.Max.X-1)
		for x := r.Min.X; x < r.Max.X; x++ {
			row[x] = cell{' ', Ink{Bg: bg}}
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

// Set draws a rune one column wide. Ink on felt keeps the background that the
// cell had, so that the same drawing suits the table, the tray and the rail.
func (c *Canvas) Set(x, y int, r rune, k Ink) {
	if !image.Pt(x, y).In(c.Bounds) {
		return
	}
	row := c.row(y)
	erase(row, x)
	if k.Bg == Felt {
		k.Bg = row[x].Bg
	}
	if c.Theme.ascii {
		r = toASCII(r)
	}
	row[x] = cell{r, k}
}

// Repeat fills a rectangle with a rune.
func (c *Canvas) Repeat(area image.Rectangle, r rune, k Ink) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.Set(x, y, r, k)
		}
	}
}

// Text draws a string, and returns the column after it.
func (c *Canvas) Text(x, y int, text string, k Ink) int {
	for text != "" {
		char, width := styled.FirstChar(text)
		text = text[len(char):]
		if width > 0 && geom.Box(x, y, width, 1).In(c.Bounds) {
			r, size := utf8.DecodeRuneInString(char)
			if size < len(char) {
				r, c.clusters = ^rune(len(c.clusters)), append(c.clusters, char)
			}
			c.Set(x, y, r, k)
			for i := 1; i < width; i++ {
				c.Set(x+i, y, spill, k)
			}
		}
		x += width
	}
	return x
}

// Line draws a line, and returns the column after it.
func (c *Canvas) Line(x, y int, line styled.Line) int {
	for _, span := range line {
		text, k := span.Text, c.Theme.inks[span.Role]
		if c.Theme.Solid() && span.Role >= styled.TileEdge {
			text, k.Fg, k.Bg = cmp.Or(solidGlyphs[text], text), Striped(k.Fg, y), Striped(k.Bg, y)
		}
		x = c.Text(x, y, text, k)
	}
	return x
}

// Tinted draws a line with its [styled.Strong] and [styled.Title] spans, such as a
// player's name, in a colour. It returns the column after it.
func (c *Canvas) Tinted(x, y int, line styled.Line, tint Colour) int {
	for i, span := range line {
		if span.Role == styled.Strong || span.Role == styled.Title {
			x = c.Text(x, y, span.Text, Bold(tint, Felt))
		} else {
			x = c.Line(x, y, line[i:i+1])
		}
	}
	return x
}

// solidGlyphs holds the signs of a tile within a line, where tiles are solid.
var solidGlyphs = map[string]string{"[": "▐", "]": "▌", "|": "│"}

// Lines draws lines that are already wrapped, from a corner down.
func (c *Canvas) Lines(at image.Point, lines []styled.Line) {
	for i, line := range lines {
		c.Line(at.X, at.Y+i, line)
	}
}

// Caption centres a line in the top row of an area.
func (c *Canvas) Caption(area image.Rectangle, line styled.Line) {
	line = line.Cut(area.Dx())
	c.Line(area.Min.X+(area.Dx()-line.Width())/2, area.Min.Y, line)
}

// Rule draws a line across the top row of an area, with a title in its middle.
func (c *Canvas) Rule(area image.Rectangle, title styled.Line) {
	c.Repeat(geom.Box(area.Min.X, area.Min.Y, area.Dx(), 1), '─', Ink{Fg: Faint})
	if title.Width() > 0 {
		c.Caption(area, slices.Concat(styled.Text(styled.Normal, " "), title, styled.Text(styled.Normal, " ")))
	}
}

// Background returns the colour behind a cell of the canvas.
func (c *Canvas) Background(x, y int) Colour { return c.row(y)[x].Bg }

// Bare reports whether nothing has been drawn in the top row of a rectangle.
func (c *Canvas) Bare(r image.Rectangle) bool {
	return !slices.ContainsFunc(c.row(r.Min.Y)[r.Min.X:r.Max.X], func(at cell) bool { return at.r != ' ' || at.Bg != Felt })
}

// String returns the rows with their escape codes. Each row stands alone, as
// Bubble Tea repaints only those that change.
func (c *Canvas) String() string {
	var b strings.Builder
	b.Grow(4 * len(c.cells))
	for y := range c.Bounds.Max.Y {
		if y > 0 {
			b.WriteByte('\n')
		}
		pen := Ink{Fg: colours, Bg: colours}
		owed := 0 // columns kept for the word so far, that Bubble Tea does not count
		for _, cell := range c.row(y) {
			if cell.r == ' ' && owed > 0 {
				b.WriteString(strings.Repeat(" ", owed))
				owed = 0
			}
			if c.Theme.styled && cell.Ink != pen && (cell.r != ' ' || cell.Bg != pen.Bg) {
				pen = c.Theme.change(&b, pen, cell)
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
		if pen.Bg != colours {
			b.WriteString("\x1b[0m")
		}
	}
	return b.String()
}

// change writes the codes that ready a pen for a cell, and returns the new pen. A
// space needs only its background.
func (t *Theme) change(b *strings.Builder, pen Ink, to cell) Ink {
	if to.Bg != pen.Bg {
		b.WriteString(t.bg[to.Bg])
		pen.Bg = to.Bg
	}
	if to.r == ' ' {
		return pen
	}
	if to.Fg != pen.Fg {
		b.WriteString(t.fg[to.Fg])
	}
	to.Bold = to.Bold && t.emboldens[to.Fg]
	switch {
	case to.Bold && !pen.Bold:
		b.WriteString("\x1b[1m")
	case pen.Bold && !to.Bold:
		b.WriteString("\x1b[22m")
	}
	return to.Ink
}
