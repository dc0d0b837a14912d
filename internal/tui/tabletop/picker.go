package tabletop

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A Picker turns keys and clicks into a move: first a tile of the hand, then one
// of its places. It only chooses. The move that it gives may be illegal, and the
// engine then says why.
type Picker struct {
	view   *rules.View
	legal  []rules.Move
	hand   []rules.Tile
	cursor int          // in hand; one past its end is the button
	places []rules.Move // of the tile under the cursor
	place  int          // the one that is previewed
	picked bool         // the tile is chosen, and the arrows choose its place

	shape   rules.Shape
	grid    gridCursor
	cell    rules.Cell // the cell last clicked on a tower
	clicked bool       // one has been, for this tile
}

// Reset gives the picker a new position, and puts the cursor on a legal move.
// hand is the viewer's, in the order to show it, or nil.
func (p *Picker) Reset(view *rules.View, hand []rules.Tile) {
	*p = Picker{view: view, legal: view.Legal(), hand: hand, shape: view.Options().Game().Shape(), grid: gridCursor{grid: view.Grid(), cell: p.grid.cell}}
	if p.shape == rules.ShapeGrid {
		p.grid.nearestDown()
	} else if len(p.legal) > 0 {
		p.cursor = -1
		p.nextPlayable(1)
	}
}

// Offering returns a picker of some moves that the view does not have, with their
// tiles. The cursor starts on the one that lays none, or else on the first tile.
func Offering(view *rules.View, tiles []rules.Tile, moves []rules.Move) Picker {
	p := Picker{view: view, legal: moves, hand: tiles, shape: view.Options().Game().Shape()}
	if _, ok := p.button(); ok {
		p.cursor = len(tiles)
	}
	p.Point(p.cursor)
	return p
}

// Idle takes away the cursor, for a position in which no move may be made just now.
func (p *Picker) Idle() { p.legal, p.places = nil, nil }

// Hand returns the tiles in the order that they are shown.
func (p *Picker) Hand() []rules.Tile { return p.hand }

// Picked reports whether a tile is chosen and waits for its place.
func (p *Picker) Picked() bool { return p.picked }

// button returns the legal move that lays no tile, if there is one.
func (p *Picker) button() (rules.Move, bool) {
	i := slices.IndexFunc(p.legal, func(m rules.Move) bool { return !m.Lays() })
	if i < 0 || p.shape == rules.ShapeGrid {
		return rules.Move{}, false
	}
	return p.legal[i], true
}

// stops returns how many places the cursor has in the hand.
func (p *Picker) stops() int {
	if _, ok := p.button(); ok {
		return len(p.hand) + 1
	}
	return max(len(p.hand), 1)
}

// Point puts the cursor on a tile of the hand, or on the button.
func (p *Picker) Point(cursor int) {
	p.cursor, p.places, p.place, p.picked, p.clicked = cursor, nil, 0, false, false
	if cursor >= len(p.hand) {
		return
	}
	for _, m := range p.legal {
		if m.Lays() && m.Tile() == p.hand[cursor] {
			p.places = append(p.places, m)
		}
	}
	p.places = render.SortPlaces(p.view, p.places)
}

// nextPlayable moves the cursor on to the next legal move, or back to the last.
func (p *Picker) nextPlayable(step int) {
	for range p.stops() {
		if p.Point(widget.Cycle(p.cursor, step, p.stops())); len(p.places) > 0 || p.cursor == len(p.hand) {
			return
		}
	}
}

// Show puts the cursor on a legal move, so that Enter makes it.
func (p *Picker) Show(m rules.Move) {
	switch {
	case m.Kind() == rules.KindFlip:
		p.grid.cell = m.Cell()
	case m.Lays():
		p.Point(slices.Index(p.hand, m.Tile()))
		p.place, p.picked = slices.Index(p.places, m), len(p.places) > 1
	default:
		p.Point(len(p.hand))
	}
}

// Prefer moves on to the first place that is wanted, if there is one: of the tile under
// the cursor, or in a grid.
func (p *Picker) Prefer(wanted func(rules.Move) bool) {
	if i := slices.IndexFunc(p.places, wanted); i >= 0 {
		p.place = i
	} else if i := slices.IndexFunc(p.legal, wanted); i >= 0 && p.shape == rules.ShapeGrid {
		p.grid.point(p.legal[i].Cell())
	}
}

// Highlighted returns the move under the cursor. For a tile that fits nowhere it
// is one that the engine will refuse with the reason.
func (p *Picker) Highlighted() rules.Move {
	switch button, _ := p.button(); {
	case p.shape == rules.ShapeGrid:
		return rules.FlipMove(p.grid.cell)
	case p.cursor >= len(p.hand):
		return button
	case len(p.places) == 0:
		return rules.LeadMove(p.hand[p.cursor])
	default:
		return p.places[p.place]
	}
}

// Press takes a key, and returns the move that it completes, or else the zero
// Move. It reports whether the key was one of the picker's.
func (p *Picker) Press(msg tea.KeyMsg, frame *render.Frame) (m rules.Move, used bool) {
	if p.shape == rules.ShapeGrid {
		return p.grid.press(msg)
	}
	direction, isArrow := directionOf(msg)
	switch {
	case widget.Is(msg, widget.KeyEnter):
		return p.take(), true
	case widget.Is(msg, widget.KeyBack) && p.picked:
		p.picked = false
	case widget.Is(msg, keyFlip) && p.shape == rules.ShapeTower:
		if i, ok := p.flipped(); ok {
			p.place = i
		}
	case isArrow && p.picked:
		p.steer(direction, frame)
	case isArrow && direction.X != 0:
		p.Point(widget.Cycle(p.cursor, direction.X, p.stops()))
	case isArrow:
		p.tab(direction.Y)
	case widget.Is(msg, widget.KeyNext):
		p.tab(1)
	case widget.Is(msg, widget.KeyPrev):
		p.tab(-1)
	default:
		return p.labelled(msg.String())
	}
	return rules.Move{}, true
}

// tab steps through the places of a chosen tile, or else through the legal moves
// of the hand.
func (p *Picker) tab(step int) {
	if p.picked {
		p.place = widget.Cycle(p.place, step, len(p.places))
	} else {
		p.nextPlayable(step)
	}
}

// take chooses the highlighted tile, and returns its move if it needs no second
// step.
func (p *Picker) take() rules.Move {
	if len(p.places) > 1 && !p.picked {
		p.picked = true
		return rules.Move{}
	}
	return p.Highlighted()
}

// labelled returns the move that puts the tile under the cursor on the place with
// a label. A train is named even if it is closed, so that the engine says why.
func (p *Picker) labelled(label string) (rules.Move, bool) {
	if p.cursor >= len(p.hand) || p.shape == rules.ShapeTower || len(label) != 1 {
		return rules.Move{}, false
	}
	for i, m := range p.places {
		if render.Label(i, m) == label {
			return m, true
		}
	}
	m, err := rules.ParseMove(p.hand[p.cursor].String() + "@" + label)
	if err != nil || p.shape != rules.ShapeTrains {
		return rules.Move{}, false
	}
	return m, true
}

// Click takes a click on the table, and returns the move that it completes, or
// else the zero Move. The first click on a tile previews it; the second plays it.
func (p *Picker) Click(hit render.Hit) rules.Move {
	switch hit.Kind {
	case render.HitTile:
		if hit.Index == p.cursor {
			return p.take()
		}
		p.Point(hit.Index)
	case render.HitMore:
		p.Point(hit.Index)
	case render.HitButton:
		p.Point(len(p.hand))
		return p.Highlighted()
	case render.HitPlace:
		return hit.Move
	case render.HitCell:
		if p.shape == rules.ShapeTower {
			return p.clickTower(hit.Cell)
		}
		p.grid.point(hit.Cell)
		return rules.FlipMove(hit.Cell)
	}
	return rules.Move{}
}

// Shift moves the tile under the cursor within the hand, and reports whether it
// could.
func (p *Picker) Shift(step int) bool {
	from, to := p.cursor, p.cursor+step
	if len(p.legal) == 0 || min(from, to) < 0 || max(from, to) >= len(p.hand) {
		return false
	}
	p.hand[from], p.hand[to] = p.hand[to], p.hand[from]
	p.Point(to)
	return true
}

// directionOf returns the way that an arrow key, or one of hjkl, points.
func directionOf(msg tea.KeyMsg) (image.Point, bool) {
	switch {
	case widget.Is(msg, widget.KeyLeft):
		return image.Pt(-1, 0), true
	case widget.Is(msg, widget.KeyRight):
		return image.Pt(1, 0), true
	case widget.Is(msg, widget.KeyUp):
		return image.Pt(0, -1), true
	case widget.Is(msg, widget.KeyDown):
		return image.Pt(0, 1), true
	default:
		return image.Point{}, false
	}
}
