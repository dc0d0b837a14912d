package raster_test

import (
	"image"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/raster"
)

func TestASlopeIsShownInEighthsAndKeepsToItsArea(t *testing.T) {
	c, r := canvas.New(canvas.NewTheme("", lipgloss.NewRenderer(io.Discard)), 9, 2), raster.New(image.Rect(1, 0, 8, 1))
	for x := range 9 {
		r.Fill(geom.Box(x, raster.Slices-x, 1, 99), canvas.Ivory)
	}
	r.Paint(c)
	if want := " ▁▂▃▄▅▆▇ \n         "; c.String() != want {
		t.Errorf("got %q, want %q", c, want)
	}
}

func TestNoTwoRunsAreNearerToACellThanThoseChosen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		r := raster.New(image.Rect(0, 0, 1, 1))
		var slices [raster.Slices]canvas.Colour
		for y := range slices {
			slices[y] = canvas.Colour(random.IntN(3))
			r.Fill(geom.Box(0, y, 1, 1), slices[y])
		}
		likeness := func(upper, lower canvas.Colour, n int) (same int) {
			for y, colour := range slices {
				if y < raster.Slices-n && colour == upper || y >= raster.Slices-n && colour == lower {
					same++
				}
			}
			return same
		}
		for i := range 9 * raster.Slices {
			if got, other := likeness(r.Cell(0, 0)), likeness(canvas.Colour(i%3), canvas.Colour(i/3%3), i/9); other > got {
				t.Fatalf("%v: %d slices are right, and %d could be", slices, got, other)
			}
		}
	}
}
