package face

import (
	"image"
	"strconv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// pipPatterns holds each number's pips in three rows of five, as they look on a tile
// that lies flat.
var pipPatterns = [rules.MaxNumber + 1][3]string{
	{"     ", "     ", "     "},
	{"     ", "  o  ", "     "},
	{"o    ", "     ", "    o"},
	{"o    ", "  o  ", "    o"},
	{"o   o", "     ", "o   o"},
	{"o   o", "  o  ", "o   o"},
	{"o o o", "     ", "o o o"},
	{"o o o", "  o  ", "o o o"},
	{"o o o", "o   o", "o o o"},
	{"o o o", "o o o", "o o o"},
	{"oo oo", "o   o", "oo oo"},
	{"oo oo", "o o o", "oo oo"},
	{"oo oo", "oo oo", "oo oo"},
	{"oo oo", "ooooo", "oo oo"},
	{"ooooo", "oo oo", "ooooo"},
	{"ooooo", "ooooo", "ooooo"},
}

// turnable is the highest number whose pips lie on a square, and so turn with the tile.
const turnable = 9

// figures holds the digits, three rows tall.
var figures = [10][3]string{
	{"┏━┓", "┃ ┃", "┗━┛"},
	{"╺┓ ", " ┃ ", "╺┻╸"},
	{"╺━┓", "┏━┛", "┗━╸"},
	{"╺━┓", " ━┫", "╺━┛"},
	{"╻ ╻", "┗━┫", "  ╹"},
	{"┏━╸", "┗━┓", "╺━┛"},
	{"┏━╸", "┣━┓", "┗━┛"},
	{"╺━┓", "  ┃", "  ╹"},
	{"┏━┓", "┣━┫", "┗━┛"},
	{"┏━┓", "┗━┫", "╺━┛"},
}

// ten is the first figure of 10 to 15, narrow enough for the slimmest half.
var ten = [3]string{"┓ ", "┃ ", "╹ "}

// Number draws a half. With three rows it has pips, or tall figures if the theme asks
// for numbers. Otherwise it has digits, which lean right or left when they cannot be
// centred.
func Number(c *canvas.Canvas, half image.Rectangle, n int, s Style, upright, leanRight bool) {
	k := canvas.Bold(canvas.Pip+canvas.Colour(n), s.Face)
	if c.Theme.Solid() && s.Face == canvas.Felt {
		k.Fg = s.Edge // The numbers' colours are made for ivory.
	}
	mid, digits := geom.Centre(half), strconv.Itoa(n)
	switch tall := half.Dy() >= 3; {
	case tall && !c.Theme.Numbers():
		pips(c, half, n, upright, k)
	case tall && c.Theme.Solid():
		for y, row := range figures[n%10] {
			if n >= 10 {
				row = ten[y] + row
			}
			c.Text(mid.X-styled.Width(row)/2, mid.Y-1+y, row, k)
		}
	default:
		spare := half.Dx() - len(digits)
		if leanRight {
			spare++
		}
		c.Text(half.Min.X+spare/2, mid.Y, digits, k)
	}
}

func pips(c *canvas.Canvas, half image.Rectangle, n int, upright bool, k canvas.Ink) {
	mid, step := geom.Centre(half), (half.Dx()+1)/4
	if n > turnable {
		step = max(step, 2)
	}
	for y, row := range pipPatterns[n] {
		for x, spot := range row {
			dx, dy := x-2, y-1
			if upright && n <= turnable {
				dx, dy = -2*dy, dx/2
			}
			if spot != ' ' {
				c.Set(mid.X+dx*step/2, mid.Y+dy, '●', k)
			}
		}
	}
}
