package render

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"dominoes/internal/render/board"
	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// A screen is a frame without colour, read back from its text as a player would
// read it. A wide character is followed by an empty cell.
type screen struct {
	*Frame
	cells [][]string
}

func read(f *Frame) screen {
	s := screen{Frame: f}
	for row := range strings.SplitSeq(ansi.Strip(f.String()), "\n") {
		cells := make([]string, 0, len(row))
		for row != "" {
			char, width := row[:1], 1
			if len(row) > 1 && (row[0] != ' ' || row[1] != ' ') {
				char, _, width, _ = uniseg.FirstGraphemeClusterInString(row, -1)
			}
			cells, row = append(cells, char), row[len(char):]
			for range width - 1 {
				cells = append(cells, "")
			}
		}
		s.cells = append(s.cells, cells)
	}
	return s
}

func (s screen) text(r image.Rectangle) string {
	var b strings.Builder
	for y := r.Min.Y; y < r.Max.Y; y++ {
		b.WriteString(strings.Join(s.cells[y][r.Min.X:r.Max.X], "") + "\n")
	}
	return b.String()
}

func (s screen) hits(kind HitKind) []Hit {
	return slices.DeleteFunc(slices.Clone(s.Hits), func(h Hit) bool { return h.Kind != kind })
}

// laid returns where each tile of a layout or train is.
func (s screen) laid() map[rules.Tile]image.Rectangle {
	rects := map[rules.Tile]image.Rectangle{}
	for _, h := range s.hits(HitLaid) {
		rects[h.Tile] = h.Rect
	}
	return rects
}

// A half is one end of a tile on the screen.
type half struct {
	rect   image.Rectangle
	number int
}

var figure = regexp.MustCompile(`\d+`)

// number reads the digits in a rectangle, or else counts its pips.
func (s screen) number(r image.Rectangle) int {
	text := s.text(r)
	if n, err := strconv.Atoi(figure.FindString(text)); err == nil {
		return n
	}
	return strings.Count(text, "●")
}

// halves reads the tile in a rectangle.
func (s screen) halves(r image.Rectangle) [2]half {
	a, b := r, r
	switch mid := geom.Centre(r); {
	case r.Dy() == 1:
		a.Max.X = r.Min.X + slices.IndexFunc(s.cells[r.Min.Y][r.Min.X:r.Max.X], func(char string) bool { return strings.ContainsAny(char, "|│┃║") })
		b.Min.X = a.Max.X + 1
	case r.Dy() == board.Slab.Upright(0).Y:
		a.Max.Y, b.Min.Y = mid.Y-1, mid.Y
	case r.Dx() < 2*r.Dy():
		a.Max.Y, b.Min.Y = mid.Y, mid.Y+1
	default:
		a.Max.X, b.Min.X = mid.X, mid.X+1
	}
	return [2]half{{a, s.number(a)}, {b, s.number(b)}}
}

func (s screen) tile(r image.Rectangle) rules.Tile {
	h := s.halves(r)
	return rules.NewTile(h[0].number, h[1].number)
}

// facing returns the number on the half of a tile that is nearer to another.
func (s screen) facing(r, other image.Rectangle) int {
	distance := func(h half) int {
		d := h.rect.Min.Add(h.rect.Max).Sub(other.Min.Add(other.Max))
		return max(d.X, -d.X) + 2*max(d.Y, -d.Y)
	}
	h := s.halves(r)
	if distance(h[0]) <= distance(h[1]) {
		return h[0].number
	}
	return h[1].number
}

// touch reports whether two rectangles share a stretch of edge.
func touch(a, b image.Rectangle) bool {
	return slices.ContainsFunc([]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}, func(d image.Point) bool { return a.Add(d).Overlaps(b) })
}
