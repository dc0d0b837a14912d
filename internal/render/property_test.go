package render

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/render/geom"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// fourRows is the most that may be said at 80 by 24.
var fourRows = []styled.Line{styled.Text(styled.Normal, strings.Repeat("Match the number at an open end. ", 9)+"That is all.")}

// check returns what is wrong with the frame of a scene.
func check(s Scene, window image.Point) error { return checkIn(bare, s, window) }

func checkIn(theme *Theme, s Scene, window image.Point) error {
	f := read(Draw(s, theme, window.X, window.Y))
	err := checkWindow(f, window)
	if err == nil {
		err = errors.Join(checkOverlap(f), checkTiles(f, s), checkJoins(f, s), checkEnds(f, s), checkCells(f, s), checkPlaces(f, s), checkSay(f, s))
	}
	if err != nil {
		return fmt.Errorf("at %v: %w\n%s", window, err, f)
	}
	return nil
}

func checkWindow(f screen, window image.Point) error {
	if f.Need != (image.Point{}) {
		return fmt.Errorf("the frame needs %v", f.Need)
	}
	if len(f.cells) != window.Y {
		return fmt.Errorf("the frame has %d rows", len(f.cells))
	}
	for y, row := range f.cells {
		if len(row) != window.X {
			return fmt.Errorf("row %d has %d columns", y, len(row))
		}
	}
	for _, h := range f.Hits {
		if h.Rect.Empty() || !h.Rect.In(image.Rectangle{Max: window}) {
			return fmt.Errorf("%+v is off the screen", h)
		}
	}
	return nil
}

func checkOverlap(f screen) error {
	for i, a := range f.Hits {
		for _, b := range f.Hits[:i] {
			// A place lies over the end or the cells that it names.
			if a.Kind == HitPlace && (b.Kind == HitEnd || a.Move.Kind() == rules.KindStack && b.Kind != HitPanel) {
				continue
			}
			if a.Rect.Overlaps(b.Rect) {
				return fmt.Errorf("%+v overlaps %+v", a, b)
			}
		}
	}
	return nil
}

// checkTiles reads every tile, and wants all those played unless some are folded.
func checkTiles(f screen, s Scene) error {
	for i, h := range f.hits(HitTile) {
		if got := f.tile(f.Hand[i].Rect); !f.Hand[i].Rect.In(h.Rect) || got != s.Hand.Tiles[h.Index] {
			return fmt.Errorf("%v in the hand reads as %v", s.Hand.Tiles[h.Index], got)
		}
	}
	if c := s.Hand.Cursor; s.Hand.Tiles != nil && c >= 0 &&
		!slices.ContainsFunc(f.Hits, func(h Hit) bool { return (h.Kind == HitTile || h.Kind == HitButton) && h.Index == c }) {
		return errors.New("the cursor is off the screen")
	}
	laid := f.laid()
	for tile, r := range laid {
		if got := f.tile(r); got != tile {
			return fmt.Errorf("%v on the table reads as %v", tile, got)
		}
	}
	if shape := s.View.Options().Game().Shape(); shape == rules.ShapeLayout || shape == rules.ShapeTrains {
		if played := s.View.Played().Len(); f.Folded != (len(laid) < played) && !s.Unfold {
			return fmt.Errorf("%d of %d tiles are shown, and Folded is %t", len(laid), played, f.Folded)
		}
	}
	return nil
}

// checkJoins wants each tile to show the right half to the one that it was laid on.
// They touch, unless that one is a double with strokes or rails leading from it.
func checkJoins(f screen, s Scene) error {
	laid, last := f.laid(), map[rules.Train]rules.Tile{}
	engine, _ := s.View.Trains().Engine()
	for _, event := range s.View.History() {
		e, ok := event.(rules.Laid)
		if !ok || e.Move.Kind() != rules.KindJoin && e.Move.Kind() != rules.KindTrain {
			continue
		}
		tile, onto := e.Move.Tile(), e.Move.Onto()
		if e.Move.Kind() == rules.KindTrain {
			if onto, ok = last[e.Move.Train()]; !ok {
				onto = engine
			}
			last[e.Move.Train()] = tile
		}
		switch a, b := laid[tile], laid[onto]; {
		case a.Empty() || b.Empty():
		case !touch(a, b) && !onto.IsDouble():
			return fmt.Errorf("%v does not touch %v", tile, onto)
		case f.facing(a, b) != f.facing(b, a):
			return fmt.Errorf("%v and %v meet at %d and %d", tile, onto, f.facing(a, b), f.facing(b, a))
		}
	}
	return nil
}

// checkEnds wants each open end's number on the screen: on its sign, or on a tile
// where a label or the ghost stands in for that.
func checkEnds(f screen, s Scene) error {
	if s.View.Over() {
		if len(f.hits(HitEnd)) > 0 && !f.Folded && !s.Unfold || strings.Contains(f.String(), "‹") {
			return errors.New("an end is marked as open once the round is over")
		}
		return nil
	}
	signed := func(number int, is func(Hit) bool) bool {
		return slices.ContainsFunc(f.hits(HitEnd), func(h Hit) bool { return is(h) && f.number(h.Rect) == number })
	}
	switch v, laid := s.View, f.laid(); v.Options().Game().Shape() {
	case rules.ShapeLayout:
		for end := range v.Layout().Ends() {
			labelled := slices.ContainsFunc(f.hits(HitPlace), func(h Hit) bool {
				return h.Move.Onto() == end.Tile && h.Move.Tile().Has(end.Number) && (h.Move == s.Ghost || !laid[end.Tile].Empty())
			})
			if !labelled && !signed(end.Number, func(h Hit) bool { return h.Tile == end.Tile }) {
				return fmt.Errorf("the open %d of %v is not shown", end.Number, end.Tile)
			}
		}
	case rules.ShapeTrains:
		_, running := v.Trains().Engine()
		for train := range rules.Mexican + 1 {
			inPlay := running && (int(train) < v.Options().Players() || train == rules.Mexican)
			haunted := s.Ghost == rules.TrainMove(s.Ghost.Tile(), train)
			if inPlay && !haunted && !signed(v.Trains().End(train), func(h Hit) bool { return h.Train == train }) {
				return fmt.Errorf("the end of %v is not shown", train)
			}
		}
	}
	return nil
}

// checkCells wants every cell of a grid, and a tower's numbers and heights.
func checkCells(f screen, s Scene) error {
	columns, rows := s.View.Grid().Size()
	if s.View.Options().Game().Shape() != rules.ShapeTower {
		if got := len(f.hits(HitCell)); got != columns*rows {
			return fmt.Errorf("%d cells are shown", got)
		}
		return nil
	}
	tower, cells := s.View.Tower(), f.hits(HitCell)
	if len(cells) != rules.TowerSize*rules.TowerSize {
		return fmt.Errorf("%d cells are shown", len(cells))
	}
	for _, h := range cells {
		number, height, cutOff := tower.Number(h.Cell), tower.Height(h.Cell), tower.IsCutOff(h.Cell)
		if high, low := s.Ghost.Cells(); s.Ghost.Lays() && h.Cell == high {
			number, height = s.Ghost.Tile().High(), height+1
		} else if s.Ghost.Lays() && h.Cell == low {
			number, height = s.Ghost.Tile().Low(), height+1
		}
		face, edge := h.Rect.Inset(1), geom.Below(h.Rect, h.Rect.Dy()-1)
		if height == 0 {
			if strings.Trim(f.text(face), " \n") != "" || strings.Contains(f.text(edge), "↑") || !strings.Contains(f.text(edge), "╌") {
				return fmt.Errorf("%v should be an empty slot", h.Cell)
			}
			continue
		}
		_, tag, _ := strings.Cut(f.text(edge), "↑")
		if f.number(face) != number || figure.FindString(tag) != strconv.Itoa(height) || strings.Contains(f.text(face), "╱") != cutOff {
			return fmt.Errorf("%v should show %d at height %d, cut off: %t", h.Cell, number, height, cutOff)
		}
	}
	return nil
}

// checkPlaces wants the mouse to reach each place. In a tower, two ways round on
// the same cells are one.
func checkPlaces(f screen, s Scene) error {
	for _, m := range s.Places {
		high, low := m.Cells()
		if !slices.ContainsFunc(f.hits(HitPlace), func(h Hit) bool {
			top, _ := f.At(geom.Centre(h.Rect).X, geom.Centre(h.Rect).Y)
			return top.Move == m || m.Kind() == rules.KindStack && top.Move == rules.StackMove(m.Tile(), low, high)
		}) {
			return fmt.Errorf("%v cannot be clicked", m)
		}
	}
	return nil
}

func checkSay(f screen, s Scene) error {
	flowed := strings.Join(strings.Fields(ansi.Strip(f.String())), " ")
	for _, line := range s.Say {
		if !strings.Contains(flowed, line.String()) {
			return fmt.Errorf("%q is cut", line)
		}
	}
	return nil
}

// setUps returns the settings to try for a game: each value of each option that
// changes the table, and the defaults.
func setUps(game *rules.Game, players int) [][]string {
	all := [][]string{nil}
	for _, text := range []string{
		"set=6", "set=9", "set=12", "set=15", "teams=yes", "spinners=first", "spinners=none", "draw=until",
		"arms=2", "arms=3", "arms=6", "stuck-foot=release", "engine=descending", "start=chain",
	} {
		setting, _ := rules.ParseSetting(text)
		if o, err := rules.NewOptions(game, players, setting); err == nil && len(o.Changed()) > 0 {
			all = append(all, []string{text})
		}
	}
	return all
}

func TestEveryPositionIsDrawnWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			fewest, most := game.Players()
			for players := fewest; players <= most; players++ {
				for _, settings := range matchtest.Sweep(setUps(game, players)) {
					seed := random.Uint64()
					m := deal(t, game, players, seed, settings...)
					moves := playOut(t, m, seed)
					for i, move := range []int{0, 1, moves, random.IntN(moves), random.IntN(moves), moves - 1 - random.IntN(moves)/4} {
						s := sceneOf(m.Rewind(1, move), random.IntN(2) == 0)
						for _, window := range []image.Point{{80, 23}, {80 + random.IntN(171), 23 + random.IntN(47)}} {
							if (i+players+window.X)%2 == 0 {
								s.Say = fourRows
							}
							theme := bare
							if game.Shape() == rules.ShapeLayout && random.IntN(2) == 0 {
								theme = felt // Solid tiles have sizes of their own.
							}
							if err := checkIn(theme, s, window); err != nil {
								t.Fatalf("%d players, %v, seed %d, move %d: %v", players, settings, seed, move, err)
							}
						}
					}
				}
			}
		})
	}
}
