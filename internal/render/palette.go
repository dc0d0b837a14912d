package render

import "dominoes/rules"

// A colour is a use for a colour. A palette says what each looks like.
type colour uint8

const (
	felt     colour            = iota // the table
	rail                              // behind the header
	tray                              // behind the hand, the side column and panels
	chalk                             // text
	faint                             // text of second importance
	bright                            // names and figures
	gold                              // the cursor, labels, whose turn it is
	onGold                            // text on gold
	green                             // good news
	red                               // bad news
	blue                              // what a hint points at
	ivory                             // a tile's face
	cream                             // a small tile's face on every other row
	groove                            // the line between its halves
	warm                              // the face of a tile just laid
	lit                               // the face under the cursor
	cool                              // a face that a hint points at
	dull                              // a face that is out of play
	back                              // a tile's back
	backTrim                          // the pattern on it
	shaded                            // a face one floor below the top of a tower; the next two colours lie deeper
	wall     = shaded + depths        // the side of a tower's cell: wall + (height-1) % walls
	pip      = wall + walls           // the pips of n are pip + n
	colours  = pip + rules.MaxNumber + 1

	depths, walls = 3, 8
)

// A palette has a hex code, or the number of one of the 16 basic colours, for each
// colour. Those from ivory to pip are needed only where tiles are solid.
type palette [colours]string

// with returns the palette with more colours, in order from first.
func (p palette) with(first colour, codes ...string) palette {
	copy(p[first:], codes)
	return p
}

// solid adds the colours of ivory tiles. Each number has its own, as on a real
// double-twelve set, all dark enough to read on any face.
func (p palette) solid() palette {
	return p.
		with(ivory, "#fbf5e3", creamCode, "#9a8f72", "#ffe2a0", "#ffd54f", "#b8ecff", dullCode, "#a3303c", "#f0c48a").
		with(shaded, "#eadfc2", "#d8caa6", "#c6b68e").
		with(wall, "#6b4a2b", "#1f5f9e", "#a3303c", "#6a3d9a", "#a85a00", "#333f48", "#b0308a", "#6b6b00").
		with(pip, "#55524a", "#00709c", "#1d7a2a", "#c4161c", "#8a4a10", "#1536b8", "#8e1f9e", "#b8480a",
			"#006b62", "#1c1c1c", "#b81d68", "#596300", "#44506e", "#6b1d1d", "#4b2a99", "#274d1c")
}

// outlined gives the numbers colours in rotation, for tiles drawn as outlines.
func (p palette) outlined(codes ...string) palette {
	for n := range rules.MaxNumber + 1 {
		p[int(pip)+n] = codes[n%len(codes)]
	}
	return p
}

// A look is a theme's design.
type look struct {
	name        string
	rich, basic palette // for terminals with 256 colours or more, and with 16
	solid       bool    // with the rich palette, tiles are filled rather than outlined
	ascii       bool
}

var (
	basicDark = palette{felt: "0", rail: "0", tray: "0", chalk: "7", faint: "7", bright: "15",
		gold: "11", onGold: "0", green: "10", red: "9", blue: "14"}
	basicLight = palette{felt: "15", rail: "7", tray: "15", chalk: "0", faint: "8", bright: "0",
		gold: "4", onGold: "15", green: "2", red: "1", blue: "5"}
	richFelt = palette{felt: "#0f5a36", rail: "#3b2414", tray: "#0a4027", chalk: "#e6efe2", faint: "#9cc4a8", bright: "#ffffff",
		gold: "#ffd54f", onGold: "#2b1d00", green: "#9df58f", red: "#ffa494", blue: "#8fe0ff"}
	richLight = palette{felt: "#8fbf9c", rail: "#e6d5b3", tray: "#c2dcc4", chalk: "#1d2a20", faint: "#35503f", bright: "#000000",
		gold: "#702800", onGold: "#fff8e8", green: "#0b5c1c", red: "#a81414", blue: "#0b4aa8"}
	richContrast = palette{felt: "#000000", rail: "#000000", tray: "#000000", chalk: "#ffffff", faint: "#c6c6c6", bright: "#ffffff",
		gold: "#ffff00", onGold: "#000000", green: "#ffffff", red: "#ffff00", blue: "#00ffff"}
)

// indexed chooses among 256 colours where the nearest would be the wrong hue, or the
// same as a colour beside it.
var indexed = map[string]string{
	richFelt[felt]: "22", richFelt[tray]: "234", richFelt[rail]: "236",
	richLight[felt]: "108", richLight[tray]: "151",
	creamCode: "187", dullCode: "248",
}

const creamCode, dullCode = "#e9e0c6", "#b4bfab"

// looks holds every theme, the default first.
var looks = []look{
	{name: "felt", solid: true, rich: richFelt.solid(), basic: basicDark.outlined("15", "14", "10", "9", "11", "12", "13")},
	{name: "light", solid: true, rich: richLight.solid(), basic: basicLight.outlined("0", "4", "2", "1", "5")},
	{name: "contrast", rich: richContrast.outlined("#ffffff"), basic: basicDark.outlined("15")},
	{
		name: "ascii", ascii: true,
		rich:  richFelt.outlined("#ffffff", "#8fe0ff", "#9df58f", "#ffa494", "#ffe08a", "#b9c6ff", "#f5b3ff"),
		basic: basicDark.outlined("15", "14", "10", "9", "11", "12", "13"),
	},
}
