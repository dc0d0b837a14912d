package rules

// An Ending says why a round is over.
type Ending uint8

// The ways in which a round ends.
const (
	WentOut       Ending = iota + 1 // a player laid their last tile
	Blocked                         // nobody could play
	LastStanding                    // all players but one were eliminated
	NoPairsLeft                     // no two of the remaining tiles make a pair
	ReachedTarget                   // a play won the match on the spot
)

// A Scoring says how the end of a round became points.
type Scoring uint8

// The ways in which the end of a round is scored.
const (
	ScoreNothing Scoring = iota // a tied block, or a match won on the spot
	ScorePips                   // the winner takes pips: the opponents', unless an [Item] names others
	ScoreFives                  // the winner takes a fifth of them, rounded
	ScorePenalty                // everyone takes the cost of their own hand
	ScoreTaken                  // everyone takes a point for each tile taken
	ScoreWin                    // the winner takes a fixed number of points
)

// A Result is the account of a finished round. Its slices must not be changed,
// and all but Items and Unseen are indexed by seat.
type Result struct {
	Ending  Ending
	Scoring Scoring
	// Winner is who went out (first, if several did), won a block, was left standing
	// or took most pairs. It is NoSeat for a tie, and for a block scored by
	// penalties.
	Winner  Seat
	Verdict Verdict   // how the winner of a block was found
	Hands   []TileSet // as they were at the end
	Pips    []int     // the cost of each hand
	Award   []int     // the points that the end of the round brought
	Points  []int     // all the points of the round; below 0 only where love is broken
	Totals  []int     // the match totals after it
	// Items has the round's points by cause, those of play before those of its
	// end. Those of a seat and its partner add up to the seat's Points.
	Items []Item
	// Unseen has, in [Notes], the seats that ended with tiles that nobody saw. Their
	// Hands are empty and their Pips 0, and a block that turns on them has no Winner.
	Unseen []Seat
}
