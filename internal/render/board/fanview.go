package board

import (
	"cmp"
	"image"
	"slices"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// stripPitch is the room for one end in the strip, like "‹12›(1) ".
const stripPitch = 8

// fan lays a tree out in the roomiest style that fits. If none does, it shows the
// part where play is, over a strip of all the open ends.
func (r Request) fan(m *Memo) *Layout {
	if l := r.wholeFan(m, func(Size) bool { return true }); l != nil {
		return l
	}
	l, t := &Layout{Window: r.Area}, m.tree
	const leastRows = 3 // of the tree itself: one foot
	ends := t.openArms()
	columns := max(r.Area.Dx()/stripPitch, 1)
	if l.Window.Max.Y -= 1 + (len(ends)+columns-1)/columns; l.Window.Dy() < leastRows {
		return nil
	}
	style := unfolded
	if l.Folded = !r.Unfold; l.Folded {
		style = fanStyle{size: Small, air: 1, keep: 1, zoom: l.Window.Dy() >= 3*leastRows+1}
	}
	f := m.fan(style)
	l.addFan(t, f, r.pan(l, t, f), r.Ghost)
	l.addStrip(ends, columns)
	return l
}

// wholeFan lays a tree out in the roomiest style that fits and has a wanted size, or
// returns nil.
func (r Request) wholeFan(m *Memo, wanted func(Size) bool) *Layout {
	sizes := r.treeSizes()
	for _, style := range fanStyles {
		if r.Unfold && style.keep < all || !wanted(style.size) || !r.roomToStart(style.size) || !slices.Contains(sizes, style.size) {
			continue
		}
		if geom.Fits(m.extent(style), r.Area) {
			f := m.fan(style)
			l := &Layout{Window: r.Area, Folded: f.folded}
			l.addFan(m.tree, f, r.settle(f.bounds()), r.Ghost)
			return l
		}
	}
	return nil
}

// pan returns how far to move a fan that is bigger than its window.
func (r Request) pan(l *Layout, t *tree, f *fan) image.Point {
	bounds, window := f.bounds(), l.Window
	over := bounds.Size().Sub(window.Size())
	var offset image.Point
	if r.Unfold {
		offset = l.scroll(r.Scroll, over)
	} else {
		offset = r.focus(t, f).Sub(bounds.Min).Sub(window.Size().Div(2))
	}
	along := func(offset, over int) int {
		if over < 0 {
			return over / 2
		}
		return geom.Clamp(offset, 0, over)
	}
	return window.Min.Sub(bounds.Min).Sub(image.Pt(along(offset.X, over.X), along(offset.Y, over.Y)))
}

// focus returns where play is: at the ghost, if there is one.
func (r Request) focus(t *tree, f *fan) image.Point {
	previewed := t.armFor(r.Ghost)
	var at image.Point
	for _, part := range f.parts {
		switch {
		case previewed != nil && part.end == previewed:
			return geom.Centre(part.Rect)
		case part.node == f.play:
			at = geom.Centre(part.Rect)
		}
	}
	return at
}

// addFan adds the parts that lie wholly in the window: half of a 12 would read as a 1.
func (l *Layout) addFan(t *tree, f *fan, shift image.Point, ghost rules.Move) {
	l.Size, l.Tiles = f.size, make([]Tile, 0, len(t.nodes))
	previewed := t.armFor(ghost)
	for _, p := range f.parts {
		p.Tile = p.Add(shift)
		at, align := image.Pt(p.Rect.Min.X, geom.Middle(p.Rect).Y), Left
		if p.onLeft {
			at.X, align = p.Rect.Max.X, Right
		}
		switch {
		case p.stroke != 0, !p.Rect.In(l.Window):
			l.stroke(cmp.Or(p.stroke, '┄'), p.Rect.Intersect(l.Window))
		case p.node != nil:
			l.Tiles = append(l.Tiles, p.Tile)
		case p.hides > 0:
			l.Folds = append(l.Folds, Fold{p.Rect.Min, p.hides})
		case p.end == previewed:
			a, b := previewed.number, ghost.Tile().Other(previewed.number)
			if p.onLeft {
				a, b = b, a
			}
			l.Preview = Flat(image.Pt(align.From(at.X, p.Size.Flat(a, b).X), p.Rect.Min.Y), p.Size, a, b)
		default:
			end := p.end.end(at, align)
			end.Alone = p.alone
			l.Ends = append(l.Ends, end)
		}
	}
}

// addStrip lists the open ends by number under the window.
//
//	─ every open end ───────────────────────
//	‹0›     ‹3›(2)  ‹3›(1)  ‹7›     ‹11›
func (l *Layout) addStrip(ends []*arm, columns int) {
	l.Strip = geom.Box(l.Window.Min.X, l.Window.Max.Y, l.Window.Dx(), 1)
	slices.SortStableFunc(ends, func(a, b *arm) int { return cmp.Compare(a.number, b.number) })
	left := l.Strip.Min.X + (l.Strip.Dx()-min(columns, len(ends))*stripPitch)/2 + 1
	for i, a := range ends {
		end := a.end(image.Pt(left+i%columns*stripPitch, l.Strip.Max.Y+i/columns), Left)
		end.Alone = true
		l.Ends = append(l.Ends, end)
	}
}
