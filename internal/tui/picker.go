package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A picker turns keys and clicks into a move: first a tile of the hand, then one
// of its places. It only chooses. The move that it gives may be illegal, and the
// engine then says why.
type picker struct {
	view   *rules.View
	legal  []rules.Move
	hand   []rules.Tile
	cursor int          // in hand; one past its end is the button
	places []rules.Move // of the tile under the cursor
	place  int          // the one that is previewed
	picked bool         // the tile is chosen, and the arrows choose its place

	cell    rules.Cell // the cursor on a grid; the cell last clicked on a tower
	clicked bool       // a cell of the tower has been clicked for this tile
	column  int        // of a grid, typed and waiting for its row; from 1
}

// reset gives the picker a new position, and puts the cursor on a legal move.
// hand is the viewer's, in the order to show it, or nil.
func (p *picker) reset(view *rules.View, hand []rules.Tile) {
	*p = picker{view: view, legal: view.Legal(), hand: hand, cell: p.cell}
	if p.onGrid() {
		p.nearestDown()
	} else if len(p.legal) > 0 {
		p.cursor = -1
		p.nextPlayable(1)
	}
}

func (p *picker) onGrid() bool  { return p.view.Options().Game().Shape() == rules.ShapeGrid }
func (p *picker) onTower() bool { return p.view.Options().Game().Shape() == rules.ShapeTower }

// button returns the legal move that lays no tile, if there is one.
func (p *picker) button() (rules.Move, bool) {
	i := slices.IndexFunc(p.legal, func(m rules.Move) bool { return !m.Lays() })
	if i < 0 || p.onGrid() {
		return rules.Move{}, false
	}
	return p.legal[i], true
}

// stops returns how many places the cursor has in the hand.
func (p *picker) stops() int {
	if _, ok := p.button(); ok {
		return len(p.hand) + 1
	}
	return max(len(p.hand), 1)
}

// point puts the cursor on a tile of the hand, or on the button.
func (p *picker) point(cursor int) {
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
func (p *picker) nextPlayable(step int) {
	for range p.stops() {
		if p.point(cycle(p.cursor, step, p.stops())); len(p.places) > 0 || p.cursor == len(p.hand) {
			return
		}
	}
}

// show puts the cursor on a legal move, so that Enter makes it.
func (p *picker) show(m rules.Move) {
	switch {
	case m.Kind() == rules.KindFlip:
		p.cell = m.Cell()
	case m.Lays():
		p.point(slices.Index(p.hand, m.Tile()))
		p.place, p.picked = slices.Index(p.places, m), len(p.places) > 1
	default:
		p.point(len(p.hand))
	}
}

// highlighted returns the move under the cursor. For a tile that fits nowhere it
// is one that the engine will refuse with the reason.
func (p *picker) highlighted() rules.Move {
	switch button, _ := p.button(); {
	case p.onGrid():
		return rules.FlipMove(p.cell)
	case p.cursor >= len(p.hand):
		return button
	case len(p.places) == 0:
		return rules.LeadMove(p.hand[p.cursor])
	default:
		return p.places[p.place]
	}
}

// press takes a key, and returns the move that it completes, or else the zero
// Move. It reports whether the key was one of the picker's.
func (p *picker) press(msg tea.KeyMsg, frame *render.Frame) (m rules.Move, used bool) {
	if p.onGrid() {
		return p.pressOnGrid(msg)
	}
	direction, isArrow := directionOf(msg)
	switch {
	case key.Matches(msg, keyEnter):
		return p.take(), true
	case key.Matches(msg, keyBack) && p.picked:
		p.picked = false
	case key.Matches(msg, keyFlip) && p.onTower():
		p.flip()
	case isArrow && p.picked:
		p.steer(direction, frame)
	case isArrow && direction.X != 0:
		p.point(cycle(p.cursor, direction.X, p.stops()))
	case isArrow:
		p.tab(direction.Y)
	case key.Matches(msg, keyNext):
		p.tab(1)
	case key.Matches(msg, keyPrev):
		p.tab(-1)
	default:
		return p.labelled(msg.String())
	}
	return rules.Move{}, true
}

// tab steps through the places of a chosen tile, or else through the legal moves
// of the hand.
func (p *picker) tab(step int) {
	if p.picked {
		p.place = cycle(p.place, step, len(p.places))
	} else {
		p.nextPlayable(step)
	}
}

// take chooses the highlighted tile, and returns its move if it needs no second
// step.
func (p *picker) take() rules.Move {
	if len(p.places) > 1 && !p.picked {
		p.picked = true
		return rules.Move{}
	}
	return p.highlighted()
}

// labelled returns the move that puts the tile under the cursor on the place with
// a label. A train is named even if it is closed, so that the engine says why.
func (p *picker) labelled(label string) (rules.Move, bool) {
	if p.cursor >= len(p.hand) || p.onTower() || len(label) != 1 {
		return rules.Move{}, false
	}
	for i, m := range p.places {
		if render.Label(i, m) == label {
			return m, true
		}
	}
	m, err := rules.ParseMove(p.hand[p.cursor].String() + "@" + label)
	if err != nil || p.view.Options().Game().Shape() != rules.ShapeTrains {
		return rules.Move{}, false
	}
	return m, true
}

// click takes a click on the table, and returns the move that it completes, or
// else the zero Move. The first click on a tile previews it; the second plays it.
func (p *picker) click(hit render.Hit) rules.Move {
	switch hit.Kind {
	case render.HitTile:
		if hit.Index == p.cursor {
			return p.take()
		}
		p.point(hit.Index)
	case render.HitMore:
		p.point(hit.Index)
	case render.HitButton:
		p.point(len(p.hand))
		return p.highlighted()
	case render.HitPlace:
		return hit.Move
	case render.HitCell:
		if p.onTower() {
			return p.clickTower(hit.Cell)
		}
		p.cell = hit.Cell
		return p.highlighted()
	}
	return rules.Move{}
}

// shift moves the tile under the cursor within the hand, and reports whether it
// could.
func (p *picker) shift(step int) bool {
	from, to := p.cursor, p.cursor+step
	if len(p.legal) == 0 || min(from, to) < 0 || max(from, to) >= len(p.hand) {
		return false
	}
	p.hand[from], p.hand[to] = p.hand[to], p.hand[from]
	p.point(to)
	return true
}

// dress puts the hand, the places and the preview into a scene.
func (p *picker) dress(scene *render.Scene) {
	scene.Hand = render.Hand{Tiles: p.hand, Cursor: p.cursor, Picked: p.picked, Flipped: chained(p.view, p.hand)}
	if len(p.legal) == 0 {
		scene.Hand.Cursor = -1
		return
	}
	for _, m := range p.legal {
		if m.Lays() && !scene.Hand.Playable.Has(m.Tile()) {
			scene.Hand.Playable = scene.Hand.Playable.With(m.Tile())
		}
	}
	if button, ok := p.button(); ok {
		scene.Hand.Button = button.String()
	}
	scene.Places = p.places
	if p.onGrid() || len(p.places) > 0 {
		scene.Ghost = p.highlighted()
	}
}

// chained returns the tiles to draw low number first, so that a hand put in order
// for the viewer's train reads as that train would.
func chained(view *rules.View, hand []rules.Tile) rules.TileSet {
	var flipped rules.TileSet
	if _, running := view.Trains().Engine(); !running || len(hand) == 0 {
		return flipped
	}
	number := view.Trains().End(rules.TrainOf(view.Seat()))
	for _, t := range hand {
		if !t.Has(number) {
			break
		}
		if t.High() != number {
			flipped = flipped.With(t)
		}
		number = t.Other(number)
	}
	return flipped
}

// preview says what the highlighted move is and would do, or nothing if the
// cursor is not on a tile that fits. It asks, lest it be taken for advice.
func (p *picker) preview(cast words.Cast) styled.Line {
	if len(p.places) == 0 {
		return nil
	}
	m := p.highlighted()
	cast.You = p.view.Seat()
	line := styled.Text(styled.Strong, words.Capital(cast.Move(m))+"?")
	if effect, warning := cast.Preview(p.view.Preview(m)); effect != "" {
		role := styled.Normal
		if warning {
			role = styled.Bad
		} else if p.view.Gain(m) > 0 {
			role = styled.Good
		}
		line = append(line, role.Span(" It "+effect+"."))
	}
	if n := len(p.places); n > 1 {
		line = append(line, styled.Dim.Span(fmt.Sprintf(" (%d of %d places)", p.place+1, n)))
	}
	return line
}

// keys lists the picker's keys that apply now.
func (p *picker) keys() []key.Binding {
	if p.onGrid() {
		return []key.Binding{keysArrows, doing(keyEnter, "turn up "+p.cell.String())}
	}
	var keys []key.Binding
	switch m := p.highlighted(); {
	case p.picked:
		keys = []key.Binding{doing(keysArrows, "place"), doing(keyEnter, "play here"), doing(keyBack, "other tile")}
	case !m.Lays():
		keys = []key.Binding{doing(keyEnter, m.String()), doing(keysAcross, "tile")}
	case len(p.places) == 0:
		keys = []key.Binding{doing(keysAcross, "tile"), doing(keyNext, "one that fits"), doing(keyEnter, "why not?")}
	case len(p.places) == 1:
		keys = []key.Binding{doing(keysAcross, "tile"), doing(keyEnter, "play "+m.Tile().String())}
	default:
		keys = []key.Binding{doing(keysAcross, "tile"), doing(keyEnter, "pick up "+m.Tile().String())}
	}
	if _, ok := p.flipped(); ok {
		keys = append(keys, keyFlip)
	}
	if len(p.places) > 1 && !p.onTower() {
		keys = append(keys, p.labelKeys())
	}
	return keys
}

// labelKeys names the keys of the places' labels, like "1 2 m".
func (p *picker) labelKeys() key.Binding {
	var labels []string
	for i, m := range p.places {
		if label := render.Label(i, m); len(label) == 1 {
			labels = append(labels, label)
		}
	}
	switch {
	case len(labels) == 0:
		return doing(keyNext, "next place")
	case len(labels) > 4:
		return bind(labels[0]+"-"+labels[len(labels)-1], "play there", labels...)
	default:
		return bind(strings.Join(labels, ","), "play there", labels...)
	}
}

// directionOf returns the way that an arrow key, or one of hjkl, points.
func directionOf(msg tea.KeyMsg) (image.Point, bool) {
	switch {
	case key.Matches(msg, keyLeft):
		return image.Pt(-1, 0), true
	case key.Matches(msg, keyRight):
		return image.Pt(1, 0), true
	case key.Matches(msg, keyUp):
		return image.Pt(0, -1), true
	case key.Matches(msg, keyDown):
		return image.Pt(0, 1), true
	default:
		return image.Point{}, false
	}
}
