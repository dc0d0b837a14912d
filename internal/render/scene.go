package render

import (
	"image"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/company"
	"dominoes/internal/render/podium"
	"dominoes/internal/render/rack"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A Scene is everything that one frame shows. Only View is required.
type Scene struct {
	// View is whose eyes are on the screen: an onlooker's at a hand-over.
	View  *rules.View
	Title string // replaces the game's name in the header, which is its preset's if it has one
	Alert string // a warning in the header, like "not saving"
	Seats []Seat
	Near  rules.Seat // who sits at the near edge, if the view is an onlooker's
	Hand  Hand

	// Places are where the chosen tile may go, in the order of [SortPlaces]. Each
	// carries its [Label].
	Places []rules.Move
	// Ghost is a legal move to preview in place. On a grid it is the cursor, and
	// may name any cell.
	Ghost    rules.Move
	Turned   []rules.TurnedUp // tiles of a grid kept face up until dismissed
	Recalled []rules.TurnedUp // tiles of a grid shown face up, though they are not
	Recent   int              // how many of the last tiles laid to highlight
	Marks    Marks
	Withheld Withheld

	// Absent tiles keep their places in a layout, a train or the hand, and are not
	// painted there. They are on their way.
	Absent rules.TileSet
	// Earlier, if set, is the scene whose board is shown in place of this one's: a tower
	// that waits for its next tile.
	Earlier *Scene
	// Overlay, if set, paints last, and is told where everything lies.
	Overlay func(*canvas.Canvas, *Frame)

	Log   []styled.Line // oldest first; the last ones are shown
	Say   []styled.Line // a prompt, refusal, hint or lesson: wrapped, never cut
	Panel *Panel

	Unfold bool        // show every tile of a layout or train, and scroll
	Scroll image.Point // from zero to [Frame.MaxScroll]
}

// Withheld says how much a table leaves for a learner to work out. Each includes those
// before it.
type Withheld uint8

// What may be withheld, beyond nothing.
const (
	Forecast Withheld = iota + 1 // what the ghost would make the count
	Answers                      // what follows from the rules: the count, a result, who is to move, which trains are open
	Ends                         // the signs at the open ends
)

// A Seat is what the view does not know about a player.
type Seat = company.Seat

// A Hand is the tiles of the player at the keyboard.
type Hand = rack.Hand

// Marks are what a hint or a lesson points at.
type Marks struct {
	Tiles  rules.TileSet // in the hand or on the table
	Cells  []rules.Cell
	Trains []rules.Train
}

// A Panel is a boxed message, such as a hand-over or a ranking. It takes
// the hand's place if no hand is shown, or else stands beside the board, which it
// covers only when there is no other room.
type Panel struct {
	Title string
	Lines []styled.Line
	// Result, in place of those, is the end of a round. It shows the players and their
	// hands, so the seats give way to it.
	Result *podium.Result
}
