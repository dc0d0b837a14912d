package snapshot

import (
	"image"
	"slices"

	"dominoes/internal/hotseat"
	"dominoes/internal/render"
	"dominoes/internal/render/board"
	"dominoes/internal/render/geom"
	"dominoes/internal/tui/tabletop"
	"dominoes/rules"
)

// half is the side of half a tile, in the units of a [Board]. Those are the columns of
// a layout in slabs, and each of its rows is two.
const half = 8

// The pixels for each unit below which a table is hard to read: a numeral needs 16
// pixels, and a finger 44.
const (
	leastForPips     = 2.2
	leastForNumerals = 2.6
	finger           = 44
)

// A Room is the space that a page has for the table.
type Room struct {
	Width  int  `json:"width"` // in pixels
	Height int  `json:"height"`
	Whole  bool `json:"whole"` // no tile is to be folded away
}

// A Camera takes snapshots for one page. The zero Camera has the room of a phone.
type Camera struct {
	Room Room
	memo board.Memo
}

// size returns the room, within what any screen has.
func (c *Camera) size() (width, height float64) {
	const least, most, phone = 200, 2000, 390
	if c.Room.Width == 0 {
		return phone, phone
	}
	return float64(geom.Clamp(c.Room.Width, least, most)), float64(geom.Clamp(c.Room.Height, least, most))
}

// A Point is a place on a [Board].
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func (p Point) add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

func middle(cells image.Rectangle) Point {
	return Point{float64(cells.Min.X+cells.Max.X) / 2, float64(cells.Min.Y + cells.Max.Y)}
}

// A Board is what lies on the table.
type Board struct {
	Least   float64 `json:"least"` // the pixels for each unit that keep it readable
	Frame   []Point `json:"frame"` // to be kept in view, besides all the rest
	Tiles   []Tile  `json:"tiles"`
	Links   []Link  `json:"links"`
	Signs   []Sign  `json:"signs"`
	Caption Line    `json:"caption"`
	Folded  bool    `json:"folded"`
}

// A Tile is a tile, or in a tower as much of one as shows.
type Tile struct {
	Point              // its middle
	Key     string     `json:"key"`     // the same from one snapshot to the next
	Numbers []int      `json:"numbers"` // left or top first; none for a back or a slot
	Upright bool       `json:"upright"`
	Look    Look       `json:"look,omitempty"`
	Depth   int        `json:"depth,omitempty"` // below the top of a tower
	By      rules.Seat `json:"by"`              // who laid it, if that is news
}

// A Look is how a tile differs from one that lies face up.
type Look string

// The looks.
const (
	faceDown Look = "back"
	slot     Look = "slot"
)

// A Link is a rail, or the line from a fork to a branch.
type Link struct {
	From   Point `json:"from"`
	To     Point `json:"to"`
	Folded bool  `json:"folded"`
}

// A Sign is some text that keeps its size at any zoom.
type Sign struct {
	Point
	Kind SignKind   `json:"kind"`
	Text string     `json:"text"`
	Says string     `json:"says,omitempty"` // to a screen reader
	Seat rules.Seat `json:"seat"`           // whose colour it has
}

// A SignKind says how a sign looks.
type SignKind string

// The kinds of sign.
const (
	liveEnd   SignKind = "end live"
	idleEnd   SignKind = "end"
	owner     SignKind = "owner" // it ends at its point
	marker    SignKind = "flag marker"
	warning   SignKind = "flag warning"
	note      SignKind = "note"
	height    SignKind = "height"
	cutHeight SignKind = "height cut"
)

// A Place is a legal move on the table.
type Place struct {
	Move  string  `json:"move"`
	Tile  string  `json:"tile,omitempty"` // of the hand
	Ghost *Tile   `json:"ghost,omitempty"`
	Spots []Point `json:"spots"` // to tap: one, or in a tower two that other places share
	Says  Line    `json:"says"`
}

// A drawing is a board in the making.
type drawing struct {
	*Board
	*hotseat.State
	places []Place
	news   map[rules.Tile]rules.Seat // the latest tiles, and who laid them
}

func (c *Camera) board(s *hotseat.State, recent int) (*Board, []Place) {
	d := &drawing{State: s, news: map[rules.Tile]rules.Seat{}, Board: &Board{
		Least: leastForPips, Frame: []Point{}, Tiles: []Tile{}, Links: []Link{}, Signs: []Sign{}, Caption: lineOf(render.Caption(s.View)),
	}}
	if hasNumerals(s.View.Options()) {
		d.Least = leastForNumerals
	}
	for _, e := range slices.Backward(laid(s.View)) {
		if recent--; recent >= 0 {
			d.news[e.Move.Tile()] = e.Seat
		}
	}
	switch s.View.Options().Game().Shape() {
	case rules.ShapeTrains:
		d.trains(c)
	case rules.ShapeTower:
		d.tower()
	case rules.ShapeGrid:
		d.grid(c)
	default:
		d.tree(c)
	}
	return d.Board, d.places
}

func hasNumerals(o *rules.Options) bool {
	const mostPips = 9
	return o.Highest() > mostPips
}

func laid(view *rules.View) (all []rules.Laid) {
	for _, event := range view.History() {
		if e, ok := event.(rules.Laid); ok {
			all = append(all, e)
		}
	}
	return all
}

// tile returns a tile of a layout, measured from an origin.
func (d *drawing) tile(t board.Tile, origin Point) Tile {
	by, news := d.news[t.Value()]
	if !news {
		by = rules.NoSeat
	}
	return Tile{Point: middle(t.Rect).add(-origin.X, -origin.Y), Key: t.Value().String(), Numbers: []int{t.A, t.B}, Upright: t.Upright, By: by}
}

// reach returns half of a tile's width.
func (t Tile) reach() float64 {
	if t.Upright {
		return half / 2
	}
	return half
}

func (d *drawing) sign(at Point, kind SignKind, text, says string) {
	d.Signs = append(d.Signs, Sign{at, kind, text, says, rules.NoSeat})
}

// offer adds a place for each move that lays a tile, where a function previews it.
func (d *drawing) offer(preview func(rules.Move) (ghost Tile, spots []Point)) {
	for _, m := range d.View.Legal() {
		if m.Lays() {
			ghost, spots := preview(m)
			if ghost.By = rules.NoSeat; spots == nil {
				spots = []Point{ghost.Point}
			}
			d.places = append(d.places, Place{m.String(), m.Tile().String(), &ghost, spots, lineOf(tiled(tabletop.Preview(d.View, m, d.Cast)))})
		}
	}
}
