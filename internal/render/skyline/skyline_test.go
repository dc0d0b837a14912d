package skyline

import (
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func blank(profile termenv.Profile, size image.Point) *canvas.Canvas {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(profile)
	return canvas.New(canvas.NewTheme("", r), size.X, size.Y)
}

// buildings yields each position of some random rounds, with a move previewed.
func buildings(t *testing.T) (all []Building) {
	t.Helper()
	for seed := range uint64(4) {
		m, random := matchtest.Deal(t, matchtest.Options(t, rules.Skyscraper, 2), seed), rand.New(rand.NewPCG(seed, 1))
		for m.Status() == rules.Playing {
			move := m.Legal()[random.IntN(len(m.Legal()))]
			all = append(all, Building{View: m.View(m.Turn()), Recent: 1, Ghost: move})
			matchtest.Play(t, m, move)
		}
	}
	return all
}

func TestTheStacksAreThoseOfTheTowerWithTheGhostOnTop(t *testing.T) {
	for _, b := range buildings(t) {
		stacks, tower := b.stacks(), b.View.Tower()
		for c := range tower.Cells() {
			stack := stacks[c.Row()][c.Column()]
			if high, low := b.Ghost.Cells(); b.Ghost.Lays() && (c == high || c == low) {
				if stack[len(stack)-1].finish != ghost {
					t.Fatalf("%v is not on top of %v", b.Ghost, c)
				}
				stack = stack[:len(stack)-1]
			}
			if len(stack) != tower.Height(c) || len(stack) > 0 && stack[len(stack)-1].number != tower.Number(c) {
				t.Fatalf("%v holds %v, but shows %d at height %d", c, stack, tower.Number(c), tower.Height(c))
			}
		}
	}
}

func TestABuildingKeepsToItsArea(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i, b := range buildings(t) {
		area := geom.Box(3, 2, Least.X+random.IntN(60), Least.Y+random.IntN(30))
		c := blank([]termenv.Profile{termenv.TrueColor, termenv.Ascii}[i%2], area.Max.Add(area.Min))
		b.Draw(c, area)
		inside := 0
		for y := range c.Bounds.Max.Y {
			for x := range c.Bounds.Max.X {
				switch {
				case c.Bare(geom.Box(x, y, 1, 1)):
				case image.Pt(x, y).In(area):
					inside++
				default:
					t.Fatalf("%d,%d is outside %v:\n%s", x, y, area, c)
				}
			}
		}
		if inside < 100 {
			t.Fatalf("only %d cells are painted:\n%s", inside, c)
		}
	}
}

func TestABuildingGrowsAndKeepsItsRoof(t *testing.T) {
	area := image.Rect(0, 0, 50, 26)
	var tops []int
	for _, b := range buildings(t) {
		c := blank(termenv.Ascii, area.Max)
		b.Draw(c, area)
		rows := strings.Split(c.String(), "\n")
		top := slices.IndexFunc(rows, func(row string) bool { return strings.TrimSpace(row) != "" })
		if tops = append(tops, top); strings.ContainsAny(rows[top], "▒░") {
			t.Fatalf("the roof is cut off:\n%s", c)
		}
	}
	if tops[0]-slices.Min(tops) < 6 {
		t.Errorf("its top is in the rows %v", tops)
	}
}
