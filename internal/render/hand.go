package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/render/board"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A handPainter draws the hand in its tray.
type handPainter struct{ *painter }

// A rack is one way to set out a hand.
type rack struct {
	size    board.Size
	upright bool
}

// racks lists the ways, the tallest first.
var racks = []rack{{board.Large, true}, {board.Large, false}, {board.Medium, true}, {board.Medium, false}, {board.Snug, false}, {board.Small, true}}

// leastTray is the rows for the smallest tiles of a hand, and the signs under them.
const leastTray = 4

func (r rack) tile(at image.Point, a, b, highest int) board.Tile {
	if r.upright {
		return board.Upright(at, r.size, a, b, highest)
	}
	return board.Flat(at, r.size, a, b)
}

// slot returns the room for one tile and the signs under it.
func (r rack) slot(highest int) image.Point {
	slot := r.tile(image.Point{}, highest, highest, highest).Rect.Size().Add(image.Pt(0, 1))
	if !r.size.Boxed() {
		slot.X++
	}
	return slot
}

// trayRows returns the rows kept for the hand. They depend on the deal rather than
// on the tiles held now, so that the board above stays where it is.
func (p handPainter) trayRows() int {
	dealt, width, height := p.View.Options().HandSize(), p.c.Bounds.Dx(), p.c.Bounds.Dy()
	if !p.View.Options().Has(rules.TraitHands) || p.Hand.Tiles == nil && p.seats.allOpen() {
		return 0
	}
	if pips := (rack{board.Large, false}).slot(0); p.Hand.Large && len(p.Hand.Tiles)*pips.X+p.buttonWidth() <= width {
		return pips.Y
	}
	best, rows := board.Small, leastTray
	for _, r := range slices.Backward(racks) {
		// Tiles are stood on end only if that makes them larger.
		if slot := r.slot(p.highest()); r.size != best && slot.Y <= (height-3)/4 && (dealt+1)*slot.X <= width {
			best, rows = r.size, slot.Y
		}
	}
	return rows
}

// draw draws the hand. One too long even for the smallest tiles
// shows the page that the cursor is on.
//
//	     ╭───┬───╮╔═══╦═══╗╭───┬───╮
//	◀ 12 │ 5 │ 5 │║ 4 ║ 3 ║│ 4 │ 0 │ 9 ▶  ╭──────╮
//	     ╰───┴───╯╚═══╩═══╝╰───┴───╯      │ draw │
//	                 ▲▲▲       ^          ╰──────╯
func (p handPainter) draw(area image.Rectangle) {
	const arrow = 5 // columns for "◀ 12 "
	tiles, button := p.Hand.Tiles, p.buttonWidth()
	i := slices.IndexFunc(racks, func(r rack) bool {
		slot := r.slot(p.highest())
		return geom.Fits(image.Pt(len(tiles)*slot.X+button, slot.Y), area)
	})
	from, to, margin := 0, len(tiles), 0
	if i < 0 {
		i, margin = len(racks)-1, arrow
		page := max((area.Dx()-button-2*arrow)/racks[i].slot(p.highest()).X, 1)
		from = geom.Clamp(p.Hand.Cursor/page*page, 0, len(tiles)-page)
		to = min(from+page, len(tiles))
	}
	r, slot := racks[i], racks[i].slot(p.highest())
	at := area.Min.Add(area.Size().Sub(image.Pt((to-from)*slot.X+2*margin+button, slot.Y)).Div(2))
	middle := at.Y + (slot.Y-1)/2

	if from > 0 {
		p.more(geom.Box(at.X, area.Min.Y, arrow, area.Dy()), middle, "◀ "+strconv.Itoa(from), tiles[:from], from-1)
	}
	at.X += margin
	for i := from; i < to; i++ {
		p.tile(i, r, at)
		at.X += slot.X
	}
	if to < len(tiles) {
		p.more(geom.Box(at.X, area.Min.Y, arrow, area.Dy()), middle, strconv.Itoa(len(tiles)-to)+" ▶", tiles[to:], to)
	}
	if button > 0 {
		p.drawButton(geom.Box(at.X+margin+1, middle-1, button-1, 3))
	}
}

func (p handPainter) tile(i int, r rack, at image.Point) {
	h := &p.Hand
	tile := h.Tiles[i]
	a, b := tile.High(), tile.Low()
	if h.Flipped.Has(tile) {
		a, b = b, a
	}
	t, state := r.tile(at, a, b, p.highest()), face.Plain
	switch {
	case i == h.Cursor:
		state = face.Current
	case p.Marks.Tiles.Has(tile):
		state = face.Marked
	case !h.Playable.Has(tile) && h.toMove():
		state = face.Idle
	case h.isFresh(i):
		state = face.Recent
	}
	face.Draw(p.c, t, state)
	p.c.Caption(geom.Below(t.Rect, t.Rect.Dy()), p.signs(i, t.Rect.Dx()))
	t.Rect.Max.Y++
	p.hit(Hit{Rect: t.Rect, Kind: HitTile, Index: i, Tile: tile})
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
func (p handPainter) signs(i, width int) styled.Line {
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
	if p.Marks.Tiles.Has(tile) {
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
func (p handPainter) more(r image.Rectangle, row int, text string, beyond []rules.Tile, index int) {
	p.c.Caption(geom.Below(r, row-r.Min.Y), styled.Text(styled.Strong, text))
	if slices.ContainsFunc(beyond, p.Hand.Playable.Has) {
		p.c.Caption(geom.Below(r, r.Dy()-1), styled.Text(styled.Good, "^"))
	}
	p.hit(Hit{Rect: r, Kind: HitMore, Index: index})
}

// buttonWidth returns the columns for the button, if any, and the space before it.
func (p handPainter) buttonWidth() int {
	if p.Hand.Button == "" {
		return 0
	}
	return styled.Width(p.Hand.Button) + 5
}

func (p handPainter) drawButton(r image.Rectangle) {
	f, role := face.Plain.Outline(), styled.Strong
	if p.Hand.Cursor == len(p.Hand.Tiles) {
		f, role = face.Current.Outline(), styled.Title
		p.c.Caption(geom.Below(r, r.Dy()), styled.Text(styled.Title, "▲"))
	}
	face.Box(p.c, r, f)
	p.c.Caption(geom.Below(r, 1), styled.Text(role, p.Hand.Button))
	p.hit(Hit{Rect: r, Kind: HitButton, Index: len(p.Hand.Tiles)})
}
