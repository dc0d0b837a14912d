package canvas

import "dominoes/rules"

// A Colour is a use for a colour. A palette says what each looks like.
type Colour uint8

// The colours.
const (
	Felt   Colour = iota // the table
	Rail                 // behind the header
	Tray                 // behind the hand, the side column and panels
	Chalk                // text
	Faint                // text of second importance
	Bright               // names and figures
	Gold                 // the cursor, labels, whose turn it is
	OnGold               // text on gold
	Green                // good news
	Red                  // bad news
	Blue                 // what a hint points at
	Player               // the first of the hues
)

// The colours of tiles.
const (
	Ivory    Colour            = Player + Colour(len(hueNames)) + iota // a tile's face
	Cream                                                              // a small tile's face on every other row
	Groove                                                             // the line between its halves
	Warm                                                               // the face of a tile just laid
	Lit                                                                // the face under the cursor
	Cool                                                               // a face that a hint points at
	Dull                                                               // a face that is out of play
	Back                                                               // a tile's back
	BackTrim                                                           // the pattern on it
	Side                                                               // a tile's thickness
	LitSide                                                            // that of the tile under the cursor
	BackSide                                                           // that of a tile face down
	Shadow                                                             // the felt beside a tile
	Shaded                                                             // a face one floor below the top of a tower; the next two colours lie deeper
	Wall     = Shaded + Depths                                         // the side of a tower's cell: Wall + (height-1) % Walls
	Pip      = Wall + Walls                                            // the pips of n are Pip + n
	colours  = Mexican + 1

	Depths = 3
	Walls  = 8
)

// Striped turns ivory to cream on every other row. Small tiles have no felt above
// and below them, and would otherwise run together.
func Striped(face Colour, y int) Colour {
	if face == Ivory && y%2 == 1 {
		return Cream
	}
	return face
}

// A palette has a hex code, or the number of one of the 16 basic colours, for each
// colour. Those from Ivory to Pip are needed only where tiles are solid; an outlined
// tile that is out of play is dull if there is such a colour, and otherwise faint.
type palette [colours]string

// with returns the palette with more colours, in order from first.
func (p palette) with(first Colour, codes ...string) palette {
	copy(p[first:], codes)
	return p
}

// solid adds the colours of ivory tiles. Each number has its own, as on a real
// double-twelve set, all dark enough to read on any face.
func (p palette) solid() palette {
	return p.building().
		with(Ivory, "#fbf5e3", "#e9e0c6", "#9a8f72", "#ffe2a0", "#ffd54f", "#b8ecff", "#c8cebe", "#bd3f48", "#f0c48a").
		with(Side, "#b3a47e", "#c2921c", "#661a24").
		with(Shaded, "#efe5ca", "#e4d8b8", "#d9cba7").
		with(Wall, "#6b4a2b", "#1a548e", "#9a2632", "#6a3d9a", "#834400", "#333f48", "#932073", "#565600").
		with(Pip, "#48463f", "#005a80", "#12621e", "#a90f15", "#7a4410", "#1536b8", "#851b95", "#963700",
			"#005f57", "#1c1c1c", "#a01358", "#4f5800", "#44506e", "#6b1d1d", "#4b2a99", "#274d1c")
}

// solid256 is [palette.solid] among 256 colours.
func (p palette) solid256() palette {
	return p.building256().
		with(Cream, "187").with(Dull, "188").with(Side, "144", "136", "52").with(Shaded, "187", "188", "188").
		with(Wall, "58", "24", "124", "54", "23", "237", "125", "22").
		with(Pip, "237", "24", "22", "124", "52", "19", "90", "88", "23", "233", "125", "58", "17", "53", "55", "235")
}

// outlined gives the numbers colours in rotation, for tiles drawn as outlines.
func (p palette) outlined(codes ...string) palette {
	for n := range rules.MaxNumber + 1 {
		p[int(Pip)+n] = codes[n%len(codes)]
	}
	return p
}

// A design is a theme, for any terminal.
type design struct {
	name        string
	rich, basic palette // for terminals with 256 colours or more, and with 16
	indexed     palette // among 256, where the nearest to rich is the wrong hue, too faint, or like its neighbour
	solid       bool    // with the rich palette, tiles are filled rather than outlined
	ascii       bool
}

var (
	basicDark = palette{Felt: "0", Rail: "0", Tray: "0", Chalk: "7", Faint: "7", Bright: "15",
		Gold: "11", OnGold: "0", Green: "10", Red: "9", Blue: "14"}.players("14", "9", "10", "13", "11", "15")
	basicLight = palette{Felt: "15", Rail: "7", Tray: "15", Chalk: "0", Faint: "0", Dull: "8", Bright: "0",
		Gold: "4", OnGold: "15", Green: "4", Red: "1", Blue: "5"}.players("4", "1", "5", "0")
	richFelt = palette{Felt: "#0f5a36", Rail: "#3b2414", Tray: "#0a4027", Chalk: "#e6efe2", Faint: "#a6cdb2", Bright: "#ffffff",
		Gold: "#ffd54f", OnGold: "#2b1d00", Green: "#9df58f", Red: "#ffb0a2", Blue: "#8fe0ff", Shadow: "#0a4529"}.players(paleHues...)
	richLight = palette{Felt: "#9cc8a8", Rail: "#e6d5b3", Tray: "#c2dcc4", Chalk: "#1d2a20", Faint: "#35503f", Bright: "#000000",
		Gold: "#702800", OnGold: "#fff8e8", Green: "#085217", Red: "#940e0e", Blue: "#0a439a", Shadow: "#82b08f"}.players(deepHues...)
	richContrast = palette{Felt: "#000000", Rail: "#000000", Tray: "#000000", Chalk: "#ffffff", Faint: "#c6c6c6", Bright: "#ffffff",
		Gold: "#ffff00", OnGold: "#000000", Green: "#ffffff", Red: "#ffff00", Blue: "#00ffff"}.players("#ffffff")

	indexedFelt  = palette{Felt: "22", Rail: "236", Tray: "234", Faint: "151", Red: "217", Shadow: "234"}.players(paleHues256...)
	indexedLight = palette{Felt: "115", Tray: "151", Chalk: "234", Faint: "238", Gold: "52", Green: "22", Red: "88", Blue: "19", Shadow: "72"}.players(deepHues256...)
)

// designs holds every theme, the default first. Every digit, pip and word in them has a
// contrast of 4.5 (WCAG); the basic colours are taken to be xterm's.
var designs = []design{
	{name: "felt", solid: true, rich: richFelt.solid(), indexed: indexedFelt.solid256(), basic: basicDark.outlined("15", "14", "10", "9", "11", "6", "13")},
	{name: "light", solid: true, rich: richLight.solid(), indexed: indexedLight.solid256(), basic: basicLight.outlined("0", "4", "1", "5")},
	{name: "contrast", rich: richContrast.outlined("#ffffff"), basic: basicDark.outlined("15")},
	{
		name: "ascii", ascii: true, indexed: indexedFelt,
		rich:  richFelt.outlined("#ffffff", "#8fe0ff", "#9df58f", "#ffb0a2", "#ffe08a", "#b9c6ff", "#f5b3ff"),
		basic: basicDark.outlined("15", "14", "10", "9", "11", "6", "13"),
	},
}
