package svgfilm

import (
	"cmp"
	"fmt"
	"html"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/charmbracelet/x/vt"
)

// The size of a cell.
const cellWidth, cellHeight = 10, 20

// A shape is a part of a path, or a word, in one colour.
type shape struct {
	layer      layer
	colour     string
	path, text string // one of them: path data, or the rest of a text element
}

// A layer holds shapes that never overlap within a frame. Each covers those before it.
type layer int

const (
	rows layer = iota // in the colour of their first cell
	grounds
	marks
	layers
)

// blocks holds the parts of a cell that each block character fills. They are drawn as
// shapes, since fonts leave seams between them.
var blocks = func() map[rune][]image.Rectangle {
	const w, h = cellWidth, cellHeight
	nw, ne, sw, se := image.Rect(0, 0, w/2, h/2), image.Rect(w/2, 0, w, h/2), image.Rect(0, h/2, w/2, h), image.Rect(w/2, h/2, w, h)
	north, south := nw.Union(ne), sw.Union(se)
	all := map[rune][]image.Rectangle{
		'▀': {north}, '▌': {nw.Union(sw)}, '▐': {ne.Union(se)}, '▘': {nw}, '▝': {ne}, '▖': {sw}, '▗': {se},
		'▛': {north, sw}, '▜': {north, se}, '▙': {south, nw}, '▟': {south, ne}, '▚': {nw, se}, '▞': {ne, sw},
		'─': {image.Rect(0, h/2-1, w, h/2+1)}, '━': {image.Rect(0, h/2-2, w, h/2+1)},
		'│': {image.Rect(w/2-1, 0, w/2+1, h)}, '┃': {image.Rect(w/2-2, 0, w/2+1, h)},
	}
	for eighths, block := range []rune("▁▂▃▄▅▆▇█") {
		all[block] = []image.Rectangle{image.Rect(0, h-h*(eighths+1)/8, w, h)}
	}
	return all
}()

// shapesOf returns what a screen is made of.
func shapesOf(screen *vt.Emulator) (shapes []shape) {
	for y := range screen.Height() {
		ground := func(x int) string { return hex(screen.CellAt(x, y).Style.Bg) }
		shapes = append(shapes, box(rows, ground(0), cells(0, y, screen.Width())))
		runs(screen.Width(), ground, func(x, length int) {
			if ground(x) != ground(0) {
				shapes = append(shapes, box(grounds, ground(x), cells(x, y, length)))
			}
		})
		// A run of marks is a word, or one sign repeated, in one style.
		kind := func(x int) string {
			cell := screen.CellAt(x, y)
			if len(cell.Content) == 1 && cell.Content != " " {
				return fmt.Sprint(hex(cell.Style.Fg), cell.Style.Attrs)
			}
			return hex(cell.Style.Fg) + cell.Content
		}
		runs(screen.Width(), kind, func(x, length int) {
			var run string
			for i := range length {
				run += screen.CellAt(x+i, y).Content
			}
			style := screen.CellAt(x, y).Style
			shapes = append(shapes, mark(cells(x, y, length), run, hex(style.Fg), style.Attrs != 0)...)
		})
	}
	return shapes
}

// runs calls do with each run of columns that are of one kind.
func runs(width int, kind func(x int) string, do func(x, length int)) {
	for x, end := 0, 0; x < width; x = end {
		for first := kind(x); end < width && kind(end) == first; {
			end++
		}
		do(x, end-x)
	}
}

func cells(x, y, length int) image.Rectangle {
	return image.Rect(x*cellWidth, y*cellHeight, (x+length)*cellWidth, (y+1)*cellHeight)
}

func mark(area image.Rectangle, run, ink string, bold bool) (shapes []shape) {
	first := []rune(run + " ")[0]
	for _, part := range blocks[first] {
		if part.Dx() == cellWidth {
			part.Max.X = area.Dx()
		}
		for at := area.Min; at.X < area.Max.X; at.X += max(part.Dx(), cellWidth) {
			shapes = append(shapes, box(marks, ink, part.Add(at)))
		}
	}
	if shapes != nil || first == ' ' {
		return shapes
	}
	text := fmt.Sprintf(`x="%d" y="%d"`, area.Min.X, area.Min.Y+cellHeight*3/4+1)
	if area.Dx() > cellWidth {
		text += fmt.Sprintf(` textLength="%d"`, area.Dx())
	}
	if bold && first != '●' {
		text += ` font-weight="bold"`
	}
	return []shape{{layer: marks, colour: ink, text: text + ">" + html.EscapeString(run) + "</text>"}}
}

func box(in layer, colour string, r image.Rectangle) shape {
	return shape{layer: in, colour: colour, path: fmt.Sprintf("M%d %dh%dv%dH%[1]dz", r.Min.X, r.Min.Y, r.Dx(), r.Dy())}
}

// write returns the elements of some shapes, with one path for each colour.
func write(shapes []shape) string {
	slices.SortFunc(shapes, func(a, b shape) int {
		return cmp.Or(cmp.Compare(a.text, b.text), cmp.Compare(a.colour, b.colour), cmp.Compare(a.path, b.path))
	})
	var svg strings.Builder
	runs(len(shapes), func(i int) string { return shapes[i].colour + shapes[i].text }, func(i, length int) {
		if s := shapes[i]; s.text != "" {
			fmt.Fprintf(&svg, `<text fill="%s" %s`, s.colour, s.text)
			return
		}
		fmt.Fprintf(&svg, `<path fill="%s" d="`, shapes[i].colour)
		for _, s := range shapes[i:][:length] {
			svg.WriteString(s.path)
		}
		svg.WriteString(`"/>`)
	})
	return svg.String()
}

func hex(c color.Color) string {
	if c == nil {
		return "black"
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
