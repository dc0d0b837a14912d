package podium

import (
	"image"
	"strings"

	"dominoes/internal/render/canvas"
)

// letters holds large characters as five rows of dots, each half a row of the screen high.
var letters = map[rune]string{
	'A': ".##. #..# #### #..# #..#", 'B': "###. #..# ###. #..# ###.", 'C': ".### #... #... #... .###",
	'D': "###. #..# #..# #..# ###.", 'E': "#### #... ###. #... ####", 'F': "#### #... ###. #... #...",
	'G': ".### #... #.## #..# .###", 'H': "#..# #..# #### #..# #..#", 'I': "### .#. .#. .#. ###",
	'J': "...# ...# ...# #..# .##.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#... #... #... #... ####",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#...# ##..# #.#.# #..## #...#", 'O': ".##. #..# #..# #..# .##.",
	'P': "###. #..# ###. #... #...", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "###. #..# ###. #.#. #..#",
	'S': ".### #... .##. ...# ###.", 'T': "##### ..#.. ..#.. ..#.. ..#..", 'U': "#..# #..# #..# #..# .##.",
	'V': "#...# #...# #...# .#.#. ..#..", 'W': "#...# #...# #.#.# ##.## #...#", 'X': "#...# .#.#. ..#.. .#.#. #...#",
	'Y': "#...# .#.#. ..#.. ..#.. ..#..", 'Z': "#### ...# .##. #... ####", 'Ú': "#..# #..# #..# #..# .##.",
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###", '7': "### ..# ..# ..# ..#",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###",
	'+': "... .#. ### .#. ...", '-': "... ... ### ... ...", '!': "# # # . #", ' ': ".. .. .. .. ..",
}

// large returns words in letters three rows high, if it has them all and the theme has
// the blocks to make them of. Whatever it says must be said in plain letters too.
func large(theme *canvas.Theme, words string, colour canvas.Colour) (_ part, ok bool) {
	var dots [6]string // The first row stays blank, to set the letters apart from what is above.
	for _, r := range strings.ToUpper(words) {
		rows := strings.Fields(letters[r])
		if len(rows) == 0 || theme.ASCII() {
			return part{}, false
		}
		for y, row := range append([]string{strings.Repeat(".", len(rows[0]))}, rows...) {
			dots[y] += row + "."
		}
	}
	size := image.Pt(len(dots[0])-1, len(dots)/2)
	return part{Point: size, draw: func(c *canvas.Canvas, at image.Point) {
		for y := range size.Y {
			for x := range size.X {
				if block, inked := blocks[[2]byte{dots[2*y][x], dots[2*y+1][x]}]; inked {
					c.Set(at.X+x, at.Y+y, block, canvas.Ink{Fg: colour})
				}
			}
		}
	}}, true
}

// blocks holds the character for one dot over another.
var blocks = map[[2]byte]rune{{'#', '#'}: '█', {'#', '.'}: '▀', {'.', '#'}: '▄'}
