package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A rack is one way to set out a hand.
type rack struct {
	size    size
	upright bool
}

// racks lists the ways, the tallest first.
var racks = []rack{{large, true}, {large, false}, {medium, true}, {medium, false}, {snug, false}, {small, true}}

// leastTray is the rows for the smallest tiles of a hand, and the signs under them.
const leastTray = 4

func (r rack) piece(at image.Point, a, b, highest int) piece {
	if r.upright {
		return uprightPiece(at, r.size, a, b, highest)
	}
	return flatPiece(at, r.size, a, b)
}

// slot returns the room for one tile and the signs under it.
func (r rack) slot(highest int) image.Point {
	slot := r.piece(image.Point{}, highest, highest, highest).rect.Size().Add(image.Pt(0, 1))
	if !r.size.boxed() {
		slot.X++
	}
	return slot
}

// trayRows returns the rows kept for the hand. They depend on the deal rather than
// on the tiles held now, so that the board above stays where it is.
func (p *painter) trayRows() int {
	dealt, width, height := p.View.Options().HandSize(), p.bounds.Dx(), p.bounds.Dy()
	if dealt == 0 || p.Hand.Tiles == nil && p.allOpen() {
		return 0
	}
	if pips := (rack{large, false}).slot(0); p.Hand.Large && len(p.Hand.Tiles)*pips.X+p.buttonWidth() <= width {
		return pips.Y
	}
	best, rows := small, leastTray
	for _, r := range slices.Backward(racks) {
		// Tiles are stood on end only if that makes them larger.
		if slot := r.slot(p.highest()); r.size != best && slot.Y <= (height-3)/4 && (dealt+1)*slot.X <= width {
			best, rows = r.size, slot.Y
		}
	}
	return rows
}

// drawHand draws the hand in its tray. One too long even for the smallest tiles
// shows the page that the cursor is on.
//
//	     ╭───┬───╮╔═══╦═══╗╭───┬───╮
//	◀ 12 │ 5 │ 5 │║ 4 ║ 3 ║│ 4 │ 0 │ 9 ▶  ╭──────╮
//	     ╰───┴───╯╚═══╩═══╝╰───┴───╯      │ draw │
//	                 ▲▲▲       ^          ╰──────╯
func (p *painter) drawHand(area image.Rectangle) {
	const arrow = 5 // columns for "◀ 12 "
	tiles, button := p.Hand.Tiles, p.buttonWidth()
	i := slices.IndexFunc(racks, func(r rack) bool {
		slot := r.slot(p.highest())
		return fits(image.Pt(len(tiles)*slot.X+button, slot.Y), area)
	})
	from, to, margin := 0, len(tiles), 0
	if i < 0 {
		i, margin = len(racks)-1, arrow
		page := max((area.Dx()-button-2*arrow)/racks[i].slot(p.highest()).X, 1)
		from = clamp(p.Hand.Cursor/page*page, 0, len(tiles)-page)
		to = min(from+page, len(tiles))
	}
	r, slot := racks[i], racks[i].slot(p.highest())
	at := area.Min.Add(area.Size().Sub(image.Pt((to-from)*slot.X+2*margin+button, slot.Y)).Div(2))
	middle := at.Y + (slot.Y-1)/2

	if from > 0 {
		p.more(box(at.X, area.Min.Y, arrow, area.Dy()), middle, "◀ "+strconv.Itoa(from), tiles[:from], from-1)
	}
	at.X += margin
	for i := from; i < to; i++ {
		p.handTile(i, r, at)
		at.X += slot.X
	}
	if to < len(tiles) {
		p.more(box(at.X, area.Min.Y, arrow, area.Dy()), middle, strconv.Itoa(len(tiles)-to)+" ▶", tiles[to:], to)
	}
	if button > 0 {
		p.drawButton(box(at.X+margin+1, middle-1, button-1, 3))
	}
}

func (p *painter) handTile(i int, r rack, at image.Point) {
	h := &p.Hand
	tile := h.Tiles[i]
	a, b := tile.High(), tile.Low()
	if h.Flipped.Has(tile) {
		a, b = b, a
	}
	t := r.piece(at, a, b, p.highest())
	switch {
	case i == h.Cursor:
		t.mood = current
	case p.Marks.Tiles.Has(tile):
		t.mood = marked
	case !h.Playable.Has(tile) && h.toMove():
		t.mood = idle
	case h.isFresh(i):
		t.mood = recent
	}
	p.piece(t)
	p.caption(below(t.rect, t.rect.Dy()), p.handSigns(i, t.rect.Dx()))
	t.rect.Max.Y++
	p.hit(Hit{Rect: t.rect, Kind: HitTile, Index: i, Tile: tile})
}

// toMove reports whether the hand offers any move.
func (h *Hand) toMove() bool { return h.Button != "" || !h.Playable.IsEmpty() }

// isFresh reports whether the tile at an index was just drawn. Of two alike, that is
// taken to be the later.
func (h *Hand) isFresh(i int) bool {
	return h.Fresh.Has(h.Tiles[i]) && !slices.Contains(h.Tiles[i+1:], h.Tiles[i])
}

// handSigns returns the signs under a tile: ▲ for the cursor, hollow on a tile that
// does not fit and tripled once it is picked; ^ for any other that can be played; a
// star for a hint; and "new" if it was just drawn.
func (p *painter) handSigns(i, width int) styled.Line {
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
		add(string(star), styled.Good)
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
func (p *painter) more(r image.Rectangle, row int, text string, beyond []rules.Tile, index int) {
	p.caption(below(r, row-r.Min.Y), styled.Text(styled.Strong, text))
	if slices.ContainsFunc(beyond, p.Hand.Playable.Has) {
		p.caption(below(r, r.Dy()-1), styled.Text(styled.Good, "^"))
	}
	p.hit(Hit{Rect: r, Kind: HitMore, Index: index})
}

// buttonWidth returns the columns for the button, if any, and the space before it.
func (p *painter) buttonWidth() int {
	if p.Hand.Button == "" {
		return 0
	}
	return styled.Width(p.Hand.Button) + 5
}

func (p *painter) drawButton(r image.Rectangle) {
	f, role := outlineFinishes[plain], styled.Strong
	if p.Hand.Cursor == len(p.Hand.Tiles) {
		f, role = outlineFinishes[current], styled.Title
		p.caption(below(r, r.Dy()), styled.Text(styled.Title, "▲"))
	}
	p.slab(r, f)
	p.caption(below(r, 1), styled.Text(role, p.Hand.Button))
	p.hit(Hit{Rect: r, Kind: HitButton, Index: len(p.Hand.Tiles)})
}
