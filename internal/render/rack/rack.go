// Package rack draws the hand of the player at the keyboard, every tile in one way.
package rack

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A Hand is the tiles of the player at the keyboard.
type Hand struct {
	Tiles    []rules.Tile // in the player's order; nil shows no hand
	Playable rules.TileSet
	Fresh    rules.TileSet // just drawn
	Flipped  rules.TileSet // shown with the lower number first, as in a planned train
	Cursor   int           // an index into Tiles, len(Tiles) for the button, or -1
	Picked   bool          // the tile under the cursor waits for a place
	Large    bool          // show pips even in a small window, as a lesson about them must
	Button   string        // "draw", "pass" or "done", if that is a move
}

// A Rack is a hand, and what it is drawn with.
type Rack struct {
	Hand    Hand
	Marked  rules.TileSet // pointed at by a hint
	Absent  rules.TileSet // left out, with their slots kept
	Highest int           // number of the set
	Canvas  *canvas.Canvas
}

// Drawn is where the parts of a hand are.
type Drawn struct {
	Slots  []Slot
	Arrows []Slot // at the sides of a long hand, with the index that each leads to
	Button image.Rectangle
}

// A Slot is the room for a tile of the hand and its signs.
type Slot struct {
	Rect  image.Rectangle
	Index int
	Tile  board.Tile
}

// A style is one way to set out a hand.
type style struct {
	size    board.Size
	upright bool
}

// The styles, the tallest first.
var (
	numbered = []style{{board.Medium, true}, {board.Medium, false}, {board.Snug, false}, {board.Small, true}}
	outlined = append([]style{{board.Large, true}, {board.Large, false}}, numbered...)
	solid    = append([]style{{board.Slab, true}, {board.Slim, true}, {board.Slab, false}}, numbered...)
)

func (p Rack) styles() []style {
	if p.Canvas.Theme.Solid() {
		return solid
	}
	return outlined
}

// LeastRows is the rows for the smallest tiles of a hand, and the signs under them.
const LeastRows = 4

func (s style) tile(at image.Point, a, b, highest int) board.Tile {
	if s.upright {
		return board.Upright(at, s.size, a, b, highest)
	}
	return board.Flat(at, s.size, a, b)
}

// lift returns how far the chosen tile rises. A slab has no border to show that it is.
func (s style) lift() int {
	if s.size.IsSlab() {
		return 1
	}
	return 0
}

// slot returns the room for one tile, its lift and the signs under it.
func (s style) slot(highest int) image.Point {
	slot := s.tile(image.Point{}, highest, highest, highest).Rect.Size().Add(image.Pt(0, 1+s.lift()))
	if !s.size.Boxed() {
		slot.X++
	}
	return slot
}

// Rows returns the rows to keep for the hand. They depend on how many tiles are dealt
// rather than held now, so that the board above stays where it is.
func (p Rack) Rows(dealt int) int {
	const tall = 35 // rows of a window in which pips stand upright
	width, height := p.Canvas.Bounds.Dx(), p.Canvas.Bounds.Dy()
	if pips := (style{board.SizesFor(p.Canvas.Theme.Solid())[0], false}).slot(0); p.Hand.Large && height < tall && len(p.Hand.Tiles)*pips.X+p.buttonWidth() <= width {
		return pips.Y
	}
	best, rows := board.Small, LeastRows
	for _, s := range slices.Backward(p.styles()) {
		// Tiles with digits are stood on end only if that makes them larger.
		slot := s.slot(p.Highest)
		if (s.size != best || s.size.HasPips()) && (height >= tall || slot.Y <= (height-3)/4) && (dealt+1)*slot.X <= width {
			best, rows = s.size, slot.Y
		}
	}
	return rows
}

// Draw draws the hand. One too long even for the smallest tiles
// shows the page that the cursor is on.
//
//	     ╭───┬───╮╔═══╦═══╗╭───┬───╮
//	◀ 12 │ 5 │ 5 │║ 4 ║ 3 ║│ 4 │ 0 │ 9 ▶  ╭──────╮
//	     ╰───┴───╯╚═══╩═══╝╰───┴───╯      │ draw │
//	                 ▲▲▲       ^          ╰──────╯
func (p Rack) Draw(area image.Rectangle) (d Drawn) {
	const arrow = 5 // columns for "◀ 12 "
	tiles, button, styles := p.Hand.Tiles, p.buttonWidth(), p.styles()
	i := slices.IndexFunc(styles, func(s style) bool {
		slot := s.slot(p.Highest)
		return geom.Fits(image.Pt(len(tiles)*slot.X+button, slot.Y), area)
	})
	from, to, margin := 0, len(tiles), 0
	if i < 0 {
		i, margin = len(styles)-1, arrow
		page := max((area.Dx()-button-2*arrow)/styles[i].slot(p.Highest).X, 1)
		from = geom.Clamp(p.Hand.Cursor/page*page, 0, len(tiles)-page)
		to = min(from+page, len(tiles))
	}
	s, slot := styles[i], styles[i].slot(p.Highest)
	if s.size.IsSlab() && len(tiles)*(slot.X+1)+button <= area.Dx() {
		slot.X++
	}
	at := area.Min.Add(area.Size().Sub(image.Pt((to-from)*slot.X+2*margin+button, slot.Y)).Div(2))
	middle := at.Y + (slot.Y-1)/2

	if from > 0 {
		d.Arrows = append(d.Arrows, p.more(geom.Box(at.X, area.Min.Y, arrow, area.Dy()), middle, "◀ "+strconv.Itoa(from), tiles[:from], from-1))
	}
	at.X += margin
	for i := from; i < to; i++ {
		d.Slots = append(d.Slots, p.tile(i, s, at))
		at.X += slot.X
	}
	if to < len(tiles) {
		d.Arrows = append(d.Arrows, p.more(geom.Box(at.X, area.Min.Y, arrow, area.Dy()), middle, strconv.Itoa(len(tiles)-to)+" ▶", tiles[to:], to))
	}
	if button > 0 {
		d.Button = geom.Box(at.X+margin+1, middle-1, button-1, 3)
		p.drawButton(d.Button)
	}
	return d
}

func (p Rack) tile(i int, s style, at image.Point) Slot {
	h := &p.Hand
	tile := h.Tiles[i]
	a, b := tile.High(), tile.Low()
	if h.Flipped.Has(tile) {
		a, b = b, a
	}
	t, state := s.tile(at, a, b, p.Highest), face.Plain
	slot := t.Rect
	slot.Max.Y += s.lift() + 1
	switch {
	case i == h.Cursor:
		state = face.Current
	case p.Marked.Has(tile):
		state = face.Marked
	case !h.Playable.Has(tile) && h.toMove():
		state = face.Idle
	case h.isFresh(i):
		state = face.Recent
	}
	if i != h.Cursor {
		t = t.Add(image.Pt(0, s.lift()))
	}
	if !p.Absent.Has(tile) {
		face.Draw(p.Canvas, t, state)
		under := geom.Below(t.Rect, t.Rect.Dy())
		p.Canvas.Caption(under, p.signs(i, under.Dx()))
	}
	return Slot{slot, i, t}
}

// toMove reports whether the hand offers any move.
func (h *Hand) toMove() bool { return h.Button != "" || !h.Playable.IsEmpty() }

// isFresh reports whether the tile at an index was just drawn. Of two alike, that is
// taken to be the later.
func (h *Hand) isFresh(i int) bool {
	return h.Fresh.Has(h.Tiles[i]) && !slices.Contains(h.Tiles[i+1:], h.Tiles[i])
}

// signs returns the signs under a tile: ▲ for the cursor, hollow on a tile that
// does not fit and tripled once it is picked; ^ for any other that can be played; a
// star for a hint; and "new" if it was just drawn.
func (p Rack) signs(i, width int) styled.Line {
	h := &p.Hand
	tile := h.Tiles[i]
	var signs styled.Line
	switch playable := h.Playable.Has(tile); {
	case i == h.Cursor && h.Picked:
		signs = styled.Text(styled.Title, strings.Repeat("▲", 3))
	case i == h.Cursor && (playable || !h.toMove()):
		signs = styled.Text(styled.Title, "▲")
	case i == h.Cursor:
		signs = styled.Text(styled.Dim, "△")
	case playable:
		signs = styled.Text(styled.Good, "^")
	}
	add := func(sign string, role styled.Role) {
		if signs.Width()+styled.Width(sign) <= width {
			signs = append(signs, role.Span(sign))
		}
	}
	if p.Marked.Has(tile) {
		add(string(face.Star), styled.Good)
	}
	switch {
	case h.isFresh(i) && signs == nil:
		add("new", styled.Accent)
	case h.isFresh(i):
		add(" new", styled.Accent)
	}
	return signs
}

// more draws an arrow to the tiles beyond one side of the page, with a ^ under it
// if any of them can be played.
func (p Rack) more(r image.Rectangle, row int, text string, beyond []rules.Tile, index int) Slot {
	p.Canvas.Caption(geom.Below(r, row-r.Min.Y), styled.Text(styled.Strong, text))
	if slices.ContainsFunc(beyond, p.Hand.Playable.Has) {
		p.Canvas.Caption(geom.Below(r, r.Dy()-1), styled.Text(styled.Good, "^"))
	}
	return Slot{Rect: r, Index: index}
}

// buttonWidth returns the columns for the button, if any, and the space before it.
func (p Rack) buttonWidth() int {
	if p.Hand.Button == "" {
		return 0
	}
	return styled.Width(p.Hand.Button) + 5
}

func (p Rack) drawButton(r image.Rectangle) {
	f, role := face.Plain.Outline(), styled.Strong
	if p.Hand.Cursor == len(p.Hand.Tiles) {
		f, role = face.Current.Outline(), styled.Title
		p.Canvas.Caption(geom.Below(r, r.Dy()), styled.Text(styled.Title, "▲"))
	}
	face.Box(p.Canvas, r, f)
	p.Canvas.Caption(geom.Below(r, 1), styled.Text(role, p.Hand.Button))
}
