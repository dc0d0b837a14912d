package snapshot

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"dominoes/internal/hotseat"
	"dominoes/internal/render/board"
	"dominoes/internal/words"
	"dominoes/rules"
)

// coordinates names the columns and rows of cells that a function places, so far from
// the first of each.
func (d *drawing) coordinates(columns, rows int, place func(rules.Cell) Point, letters, numbers Point) {
	for column := range columns {
		c := rules.NewCell(column, 0)
		d.sign(place(c).add(letters.X, letters.Y), note, c.String()[:1], "")
	}
	for row := range rows {
		d.sign(place(rules.NewCell(0, row)).add(numbers.X, numbers.Y), note, strconv.Itoa(row+1), "")
	}
}

// tower draws a tower from above, with each cell's height.
func (d *drawing) tower() {
	const margin, corner = half/2 + 1.5, half/2 - 1.1
	tower := d.View.Tower()
	place := func(c rules.Cell) Point { return Point{float64(c.Column() * half), float64(c.Row() * half)} }
	across := func(a, b rules.Cell) Tile {
		return Tile{Point: Point{(place(a).X + place(b).X) / 2, (place(a).Y + place(b).Y) / 2}, Upright: a.Row() != b.Row(), By: rules.NoSeat}
	}
	top, moves := 0, laid(d.View)
	for c := range tower.Cells() {
		top = max(top, tower.Height(c))
		at, says := place(c).add(corner, corner), fmt.Sprintf("%s shows %d, and is %d high", c, tower.Number(c), tower.Height(c))
		switch {
		case tower.Height(c) == 0:
		case tower.IsCutOff(c):
			d.sign(at, cutHeight, strconv.Itoa(tower.Height(c)), says+", cut off")
		default:
			d.sign(at, height, strconv.Itoa(tower.Height(c)), says)
		}
	}
	plan := image.Rect(0, 0, 80, 24)
	for _, cells := range board.Lay(board.Request{View: d.View, Area: plan, Steady: plan}).Tops {
		first := cells[0]
		t := across(first, cells[len(cells)-1])
		t.Key, t.Numbers, t.Depth = fmt.Sprint(tower.Piece(first), cells), []int{}, top-tower.Height(first)
		if tower.Height(first) == 0 {
			t.Look = slot
		} else {
			for _, c := range cells {
				t.Numbers = append(t.Numbers, tower.Number(c))
			}
			if tower.Piece(first) == len(moves) {
				t.By = moves[len(moves)-1].Seat
			}
		}
		d.Tiles = append(d.Tiles, t)
	}
	d.coordinates(rules.TowerSize, rules.TowerSize, place, Point{0, -margin}, Point{-margin, 0})
	d.Least, d.Caption = float64(finger)/half, Line{{Text: "Corners show heights; red is cut off.", Role: "dim"}}
	if left := tower.SlotsLeft(); left > 0 {
		d.Caption[0].Text = "The foundation needs " + words.Count(left, "more tile") + "."
	}
	d.offer(func(m rules.Move) (Tile, []Point) {
		high, low := m.Cells()
		ghost := across(high, low)
		if ghost.Numbers = []int{m.Tile().High(), m.Tile().Low()}; low < high {
			slices.Reverse(ghost.Numbers)
		}
		return ghost, []Point{place(high), place(low)}
	})
}

// A spread is a way to lay a grid out.
type spread struct {
	pitch   Point
	upright bool
	turned  bool // its columns run down the screen
}

func (s spread) place(c rules.Cell) Point {
	if s.turned {
		return Point{float64(c.Row()) * s.pitch.X, float64(c.Column()) * s.pitch.Y}
	}
	return Point{float64(c.Column()) * s.pitch.X, float64(c.Row()) * s.pitch.Y}
}

// spreadFor returns the way to lay a grid out that makes its tiles largest. Where they are
// thinner than a finger, they are set further apart.
func (c *Camera) spreadFor(columns, rows int) (best spread) {
	const short, long, margins = half + 1, 2*half + 1, 40 // the last in pixels
	width, height := c.size()
	least := math.Inf(1)
	for _, s := range []spread{{Point{long, short}, false, false}, {Point{short, long}, true, false}, {Point{long, short}, false, true}, {Point{short, long}, true, true}} {
		extent := s.place(rules.NewCell(columns, rows))
		fits := min((width-margins)/extent.X, (height-margins)/extent.Y)
		readable := max(fits, float64(finger)/long)
		s.pitch = Point{max(s.pitch.X, finger/readable), max(s.pitch.Y, finger/readable)}
		extent = s.place(rules.NewCell(columns, rows))
		// A way that overflows the room is worse than any that does not.
		overflow := max(extent.X*readable/(width-margins), extent.Y*readable/(height-margins), 1.01)
		if cost := 1000*overflow - readable; cost < least {
			best, least = s, cost
		}
	}
	return best
}

// grid draws tiles face down, but for those that are showing.
func (d *drawing) grid(c *Camera) {
	grid := d.View.Grid()
	columns, rows := grid.Size()
	s := c.spreadFor(columns, rows)
	for cell := range grid.Cells() {
		t := Tile{Point: s.place(cell), Key: cell.String(), Numbers: []int{}, Upright: s.upright, Look: slot, By: rules.NoSeat}
		if i := slices.IndexFunc(d.FaceUp, func(up rules.TurnedUp) bool { return up.Cell == cell }); i >= 0 {
			up := d.FaceUp[i]
			t.Look, t.Numbers, t.By = "", []int{up.Tile.High(), up.Tile.Low()}, up.Seat
		} else if grid.IsDown(cell) {
			t.Look = faceDown
		}
		d.Tiles = append(d.Tiles, t)
	}
	letters, numbers := Point{0, -s.pitch.Y/2 - 1.5}, Point{-s.pitch.X/2 - 1.5, 0}
	if s.turned {
		letters, numbers = numbers, letters
	}
	d.coordinates(columns, rows, s.place, letters, numbers)
	d.Least = finger / min(s.pitch.X, s.pitch.Y)
	for _, m := range d.View.Legal() {
		if d.Phase == hotseat.Choosing {
			d.places = append(d.places, Place{Move: m.String(), Spots: []Point{s.place(m.Cell())}, Says: Line{{Text: words.Capital(d.Cast.Move(m))}}})
		}
	}
}
