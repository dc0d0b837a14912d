package audit

import (
	"slices"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// A witness has seen the engine make a move, in the round as it was really dealt.
type witness struct {
	view          *rules.View
	opts          *rules.Options
	me            rules.Seat
	move          rules.Move
	before, after rules.Round
	events        []rules.Event
	lacks         [rules.MaxSeats]rules.Numbers
}

func newWitness(m *rules.Match, move rules.Move) *witness {
	w := &witness{view: m.View(m.Turn()), opts: m.Options(), me: m.Turn(), move: move, before: *m.Round(), after: *m.Round()}
	w.events, _ = w.after.Play(move)
	w.lacks = bot.Lacks(w.view)
	return w
}

func eventsOf[E rules.Event](events []rules.Event) (found []E) {
	for _, event := range events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// pointsIn returns what some events score on the spot.
func pointsIn(events []rules.Event) (points int) {
	for _, e := range eventsOf[rules.Scored](events) {
		points += e.Points
	}
	for _, e := range eventsOf[rules.BonusEarned](events) {
		points += e.Points
	}
	return points
}

func countOn(r *rules.Round) (count int) {
	for _, term := range r.Layout().Count() {
		count += term
	}
	return count
}

// kept returns the tiles that the player had, and has still.
func (w *witness) kept() rules.TileSet {
	for _, e := range eventsOf[rules.Laid](w.events) {
		return w.before.Hand(w.me).Without(e.Move.Tile())
	}
	return w.before.Hand(w.me)
}

func (w *witness) shed() int { return w.opts.HandCost(w.before.Hand(w.me).Minus(w.kept())) }

func (w *witness) partner() rules.Seat { return (w.me + 2) % 4 }

func (w *witness) opposes(seat rules.Seat) bool { return !w.opts.Allied(seat, w.me) }

// isKnownToLack needs the seat's true hand to bear out what its passes have shown.
func (w *witness) isKnownToLack(seat rules.Seat, number int) bool {
	return w.lacks[seat].Has(number) && w.before.Hand(seat).Suit(number).IsEmpty()
}

// possible returns the tiles that another seat could hold, which include all that it does.
func (w *witness) possible(seat rules.Seat) rules.TileSet {
	unseen := w.view.Unseen()
	return unseen.Minus(unseen.Showing(w.lacks[seat])).Union(w.before.Hand(seat))
}

// scoresWith returns the most that each of some tiles would score if it were laid next. One
// that does not fit is left out.
func (w *witness) scoresWith(tiles rules.TileSet) map[rules.Tile]int {
	scores := map[rules.Tile]int{}
	for tile := range tiles.All() {
		for _, m := range w.after.LegalFor(rules.NewTileSet(tile)) {
			if m.Lays() {
				scores[tile] = max(scores[tile], w.after.Gain(m))
			}
		}
	}
	return scores
}

// fitting counts those of some tiles that could be laid next, and a tile's twin with it.
func (w *witness) fitting(tiles rules.TileSet) (count int) {
	scores := w.scoresWith(tiles)
	for tile := range tiles.All() {
		if _, fits := scores[tile]; fits {
			count++
		}
	}
	return count
}

// scoring returns how many of some tiles would score if laid next, and the most that one would.
func (w *witness) scoring(tiles rules.TileSet) (count, most int) {
	for _, points := range w.scoresWith(tiles) {
		count, most = count+min(points, 1), max(most, points)
	}
	return count, most
}

// threats returns the tiles that the next player might come to lay.
func (w *witness) threats() rules.TileSet {
	if w.after.MayDraw() {
		return w.view.Unseen()
	}
	return w.possible(w.after.Turn())
}

// openTo returns the numbers at the ends that a seat may use in a round.
func openTo(r *rules.Round, seat rules.Seat) (numbers rules.Numbers) {
	if r.Options().Game().Shape() == rules.ShapeLayout {
		for end := range r.Layout().Ends() {
			numbers |= 1 << end.Number
		}
		return numbers
	}
	numbers = 1 << r.Trains().End(rules.Mexican)
	for owner := range r.Options().Seats() {
		if train := rules.TrainOf(owner); owner == seat || r.Trains().HasMarker(train) {
			numbers |= 1 << r.Trains().End(train)
		}
	}
	return numbers
}

// leavesEnd reports whether a number is open to the seat that is named, or else to the player.
func (w *witness) leavesEnd(f filling) bool {
	if f["seat"] != "" {
		return openTo(&w.after, f.seat()).Has(f.number())
	}
	return openTo(&w.after, w.me).Has(f.number())
}

func (w *witness) led(seat rules.Seat, number int) bool {
	return slices.ContainsFunc(w.view.Steps(), func(s rules.Step) bool {
		return s.Seat == seat && s.Move.Kind() == rules.KindLead && s.Move.Tile().Has(number)
	})
}

func (w *witness) isDead(double rules.Tile) bool {
	return w.after.Unplayed().Suit(double.High()) == rules.NewTileSet(double) && !openTo(&w.after, w.me).Has(double.High())
}

// shutsOutAll reports whether no tile that another player could hold fits.
func (w *witness) shutsOutAll() bool {
	for seat := range w.opts.Seats() {
		if seat != w.me && w.fitting(w.possible(seat)) > 0 {
			return false
		}
	}
	return true
}

// blocks reports whether the player can tell that the round will be blocked.
func (w *witness) blocks() bool {
	switch shape := w.opts.Game().Shape(); {
	case w.after.Over() || w.kept().IsEmpty() || !w.move.Lays() || shape == rules.ShapeTower:
		return false
	case shape == rules.ShapeTrains:
		for seat := range w.opts.Seats() {
			if !w.after.Unplayed().Showing(openTo(&w.after, seat)).IsEmpty() {
				return false
			}
		}
		return true
	case w.before.FootStuck():
		return false // That was the block.
	case eventsOf[rules.FootStuck](w.events) != nil:
		return true
	default:
		return w.shutsOutAll() && w.fitting(w.kept()) == 0 && (!w.after.MayDraw() || w.fitting(w.view.Unseen()) == 0)
	}
}

// movesAgain reports whether the move is a double, after which the player must go on.
func (w *witness) movesAgain() bool {
	if !w.move.Lays() || !w.move.Tile().IsDouble() || w.after.Turn() != w.me {
		return false
	}
	return len(w.after.Trains().OpenDoubles()) > 0 || eventsOf[rules.MoveEarned](w.events) != nil
}

// run returns the most of some tiles that can follow one another from a number.
func run(tiles rules.TileSet, from int) (most int) {
	for tile := range tiles.Suit(from).All() {
		most = max(most, 1+run(tiles.Without(tile), tile.Other(from)))
	}
	return most
}

func (w *witness) run() int { return run(w.kept(), w.after.Trains().End(rules.TrainOf(w.me))) }

func (w *witness) ownsSpinner(number int) bool {
	for end := range w.after.Layout().Ends() {
		if end.Number == number && end.Tile.IsDouble() && (end.Free > 1 || !end.Counts) {
			return w.kept().Suit(number).Len() > w.view.Unseen().Suit(number).Len()
		}
	}
	return false
}
