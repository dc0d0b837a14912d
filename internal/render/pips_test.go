package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var felt = themeFor("felt", termenv.TrueColor)

func lacksPips(t board.Tile) bool { return !t.Size.HasPips() }

func TestAt140By42TheHandIsAlwaysPipsAndTheLineNearlyAlways(t *testing.T) {
	for _, game := range []*rules.Game{rules.Draw, rules.Block} {
		for players := 2; players <= 4; players++ {
			positions, pips, pushes := 0, 0, 0
			for seed := range uint64(15) {
				m, random := deal(t, game, players, seed), rand.New(rand.NewPCG(seed, 2))
				var easel Easel
				var last []board.Tile
				for ; m.Status() == rules.Playing; matchtest.Play(t, m, m.Legal()[random.IntN(len(m.Legal()))]) {
					s := sceneOf(m, true)
					f := easel.Draw(s, felt, 140, 41)
					if len(f.Hand) != len(s.Hand.Tiles) || slices.ContainsFunc(f.Hand, lacksPips) {
						t.Fatalf("%v, seed %d: the hand is not all pips:\n%s", game, seed, f)
					}
					if len(f.Laid) == 0 {
						continue
					}
					if positions++; !slices.ContainsFunc(f.Laid, lacksPips) {
						pips++
					}
					if last != nil && last[0].Rect != f.Laid[0].Rect {
						pushes++
					}
					last = f.Laid
				}
			}
			t.Logf("%v for %d: pips in %d of %d positions; the line moves in %d", game, players, pips, positions, pushes)
			if 10*pips < 9*positions || 10*pushes > positions {
				t.Errorf("%v for %d: the line is too seldom pips, or moves too often", game, players)
			}
		}
	}
}

func TestAHandIsDrawnInOneWay(t *testing.T) {
	for _, set := range []string{"set=9", "set=12", "set=15"} {
		s := sceneOf(deal(t, rules.ChickenFoot, 4, 1, set, "hand=9"), false)
		for _, theme := range []*Theme{bare, felt, bare.WithNumbers(), felt.WithNumbers()} {
			f := read(Draw(s, theme, 140, 41))
			for _, tile := range f.Hand {
				want, text := tile.Value().Pips(), f.text(tile.Rect)
				if theme.Numbers() {
					want = 0
				}
				if strings.Count(text, "●") != want || !theme.Numbers() && figure.MatchString(text) {
					t.Errorf("%s, numbers %t: %v is drawn as\n%s", set, theme.Numbers(), tile.Value(), text)
				}
			}
		}
	}
}

func TestEveryNumberHasAFaceOfItsOwn(t *testing.T) {
	v := deal(t, rules.ChickenFoot, 4, 1, "set=15").View(0)
	for _, theme := range []*Theme{felt, felt.WithNumbers(), bare.WithNumbers()} {
		seen := map[string]int{}
		for n := range rules.MaxNumber + 1 {
			f := read(Draw(Scene{View: v, Hand: Hand{Tiles: []rules.Tile{rules.NewTile(n, n)}}}, theme, 140, 41))
			text := f.text(f.Hand[0].Rect)
			if other, ok := seen[text]; ok {
				t.Errorf("%d looks like %d:\n%s", n, other, text)
			}
			seen[text] = n
		}
	}
}

func TestAnEaselDrawsWhatDrawDoes(t *testing.T) {
	var easel Easel
	for i, game := range []*rules.Game{rules.Block, rules.Block, rules.FiveUp, rules.ChickenFoot} {
		m := deal(t, game, 4, uint64(i))
		moves := playOut(t, m, 1)
		for step := range moves + 4 { // to the end, and then back
			at := m.Rewind(1, min(step, moves-5*(step-moves)))
			view := sceneOf(at, false).View
			for _, window := range []image.Point{{140, 41}, {80, 23}} {
				s := sceneOf(at, window.X > 80)
				if s.View = view; easel.Draw(s, felt, window.X, window.Y).String() != Draw(s, felt, window.X, window.Y).String() {
					t.Fatalf("%v, step %d, at %v: the frames differ", game, step, window)
				}
			}
		}
	}
}

func TestAnAbsentTileKeepsItsPlaceAndAnOverlayCanFillIt(t *testing.T) {
	s := sceneOf(partWay(t, deal(t, rules.Draw, 2, 1), 50), false)
	s.Recent = 0
	whole := Draw(s, felt, 140, 41)
	tile := whole.Laid[1]
	s.Absent = rules.NewTileSet(tile.Value())
	if f := read(Draw(s, felt, 140, 41)); strings.TrimSpace(f.text(tile.Rect)) != "" || !slices.Equal(f.Laid, whole.Laid) {
		t.Errorf("without %v:\n%s", tile.Value(), f)
	}
	s.Overlay = func(c *canvas.Canvas, _ *Frame) {
		face.Draw(c, tile, face.Plain)
		face.Back(c, tile.Add(image.Pt(-500, 0)), face.Plain, false)
	}
	if f := Draw(s, felt, 140, 41); f.String() != whole.String() {
		t.Errorf("with its overlay:\n%s", f)
	}
}
