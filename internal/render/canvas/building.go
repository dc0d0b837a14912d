package canvas

import "dominoes/rules"

// The colours of a tower, and of the station. Those before Plot are in the sun, and each is followed by
// the same in the shade.
const (
	Stone   Colour     = Pip + rules.MaxNumber + 1 + 2*iota // a wall
	Brick                                                   // that of every other storey
	Amber                                                   // that of a tile just built
	Brass                                                   // that of a preview
	Moss                                                    // that of a cell that is cut off
	Glass                                                   // a window
	Lamp                                                    // a window with its light on
	Plot                                                    // what the tower stands on
	Umbra   = Plot + 1                                      // a shadow cast on a tile
	Mexican = Plot + 2                                      // the train that is nobody's
)

// building adds the colours of a tower.
func (p palette) building() palette {
	return p.
		with(Stone, "#c6b791", "#877b60", "#b7a780", "#796e55", "#eeb85c", "#a97a30", "#dcae22", "#9a7710", "#8d9a85", "#5f6b59").
		with(Glass, "#3d5a73", "#26394a", "#fff6c2", "#ffd966", "#12261b", "#8f866e", "#c4302b")
}

// building256 is [palette.building] among 256 colours.
func (p palette) building256() palette {
	return p.
		with(Stone, "144", "101", "144", "101", "215", "137", "178", "136", "246", "241").
		with(Glass, "24", "236", "230", "221", "234", "244", "124")
}
