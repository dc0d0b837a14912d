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
// colour. Those from ivory to pip are needed only where tiles are solid; an outlined
// tile that is out of play is dull if there is such a colour, and otherwise faint.
type palette [colours]string

// with returns the palette with more colours, in order from first.
func (p palette) with(first colour, codes ...string) palette {
	copy(p[first:], codes)
	return p
}

// solid adds the colours of ivory tiles. Each number has its own, as on a real
// double-twelve set, all dark enough to read on any face but a dull one.
func (p palette) solid() palette {
	return p.
		with(ivory, "#fbf5e3", "#e9e0c6", "#9a8f72", "#ffe2a0", "#ffd54f", "#b8ecff", "#b4bfab", "#a3303c", "#f0c48a").
		with(shaded, "#efe5ca", "#e4d8b8", "#d9cba7").
		with(wall, "#6b4a2b", "#1a548e", "#9a2632", "#6a3d9a", "#834400", "#333f48", "#932073", "#565600").
		with(pip, "#48463f", "#005a80", "#12621e", "#a90f15", "#7a4410", "#1536b8", "#851b95", "#963700",
			"#005f57", "#1c1c1c", "#a01358", "#4f5800", "#44506e", "#6b1d1d", "#4b2a99", "#274d1c")
}

// solid256 is [palette.solid] among 256 colours.
func (p palette) solid256() palette {
	return p.
		with(cream, "187").with(dull, "248").with(shaded, "187", "188", "188").
		with(wall, "58", "24", "124", "54", "23", "237", "125", "22").
		with(pip, "237", "24", "22", "124", "52", "19", "90", "88", "23", "233", "125", "58", "17", "53", "55", "235")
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
	indexed     palette // among 256, where the nearest to rich is the wrong hue, too faint, or like its neighbour
	solid       bool    // with the rich palette, tiles are filled rather than outlined
	ascii       bool
}

var (
	basicDark = palette{felt: "0", rail: "0", tray: "0", chalk: "7", faint: "7", bright: "15",
		gold: "11", onGold: "0", green: "10", red: "9", blue: "14"}
	basicLight = palette{felt: "15", rail: "7", tray: "15", chalk: "0", faint: "0", dull: "8", bright: "0",
		gold: "4", onGold: "15", green: "4", red: "1", blue: "5"}
	richFelt = palette{felt: "#0f5a36", rail: "#3b2414", tray: "#0a4027", chalk: "#e6efe2", faint: "#a6cdb2", bright: "#ffffff",
		gold: "#ffd54f", onGold: "#2b1d00", green: "#9df58f", red: "#ffb0a2", blue: "#8fe0ff"}
	richLight = palette{felt: "#9cc8a8", rail: "#e6d5b3", tray: "#c2dcc4", chalk: "#1d2a20", faint: "#35503f", bright: "#000000",
		gold: "#702800", onGold: "#fff8e8", green: "#085217", red: "#940e0e", blue: "#0a439a"}
	richContrast = palette{felt: "#000000", rail: "#000000", tray: "#000000", chalk: "#ffffff", faint: "#c6c6c6", bright: "#ffffff",
		gold: "#ffff00", onGold: "#000000", green: "#ffffff", red: "#ffff00", blue: "#00ffff"}

	indexedFelt  = palette{felt: "22", rail: "236", tray: "234", faint: "151", red: "217"}
	indexedLight = palette{felt: "115", tray: "151", chalk: "234", faint: "238", gold: "52", green: "22", red: "88", blue: "19"}
)

// looks holds every theme, the default first. Every digit, pip and word in them has a
// contrast of 4.5 (WCAG); the basic colours are taken to be xterm's.
var looks = []look{
	{name: "felt", solid: true, rich: richFelt.solid(), indexed: indexedFelt.solid256(), basic: basicDark.outlined("15", "14", "10", "9", "11", "6", "13")},
	{name: "light", solid: true, rich: richLight.solid(), indexed: indexedLight.solid256(), basic: basicLight.outlined("0", "4", "1", "5")},
	{name: "contrast", rich: richContrast.outlined("#ffffff"), basic: basicDark.outlined("15")},
	{
		name: "ascii", ascii: true, indexed: indexedFelt,
		rich:  richFelt.outlined("#ffffff", "#8fe0ff", "#9df58f", "#ffb0a2", "#ffe08a", "#b9c6ff", "#f5b3ff"),
		basic: basicDark.outlined("15", "14", "10", "9", "11", "6", "13"),
	},
}
