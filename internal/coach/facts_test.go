package coach

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// A witness checks facts by another route than the coach's. It sees every tile,
// makes the move in the real round, and where it must, restates a rule.
type witness struct {
	match         *rules.Match
	me            rules.Seat
	move          rules.Move
	before, after *rules.Round
	events        []rules.Event
	kept          []rules.Tile
}

func newWitness(t *testing.T, m *rules.Match, move rules.Move) witness {
	t.Helper()
	w := witness{match: m, me: m.Turn(), move: move, before: m.Round(), after: m.Round()}
	var err error
	if w.events, err = w.after.Play(move); err != nil {
		t.Fatal(err)
	}
	w.kept = slices.Collect(w.before.Hand(w.me).Without(move.Tile()).All())
	return w
}

func count(tiles []rules.Tile, is func(rules.Tile) bool) (n int) {
	for _, tile := range tiles {
		if is(tile) {
			n++
		}
	}
	return n
}

func showing(number int) func(rules.Tile) bool {
	return func(tile rules.Tile) bool { return tile.Has(number) }
}

func (w witness) opposes(seat rules.Seat) bool { return !w.before.Options().Allied(seat, w.me) }

func (w witness) lacks(seat rules.Seat, number int) bool {
	return !slices.ContainsFunc(slices.Collect(w.after.Hand(seat).All()), showing(number))
}

func (w witness) happened(event rules.Event) bool {
	return slices.ContainsFunc(w.events, func(e rules.Event) bool { return reflect.DeepEqual(e, event) })
}

// opens reports whether the tile just laid has an open end for a number.
func (w witness) opens(number int) bool {
	return slices.ContainsFunc(slices.Collect(w.after.Layout().Ends()), func(e rules.End) bool {
		return e.Tile == w.move.Tile() && e.Number == number
	})
}

// placements counts the ways to stack a tile on the board after the move.
func (w witness) placements(tile rules.Tile) (n int) {
	tower := w.after.Tower()
	covers := func(half int, c rules.Cell) bool { return half == 0 || tower.Number(c) == 0 || half == tower.Number(c) }
	for a := range tower.Cells() {
		for b := range tower.Cells() {
			across, down := a.Column()-b.Column(), a.Row()-b.Row()
			if across*across+down*down == 1 && tower.Height(a) == tower.Height(b) &&
				covers(tile.High(), a) && covers(tile.Low(), b) && (!tile.IsDouble() || a < b) {
				n++
			}
		}
	}
	return n
}

// fits reports whether the next player could lay a tile.
func (w witness) fits(tile rules.Tile) bool {
	if w.move.Kind() == rules.KindStack {
		return w.after.Tower().SlotsLeft() > 0 || w.placements(tile) > 0
	}
	return tile.Numbers()&w.after.Wanted() != 0
}

func (w witness) cost() (sum int) {
	for _, tile := range w.kept {
		sum += w.before.Options().Cost(tile)
	}
	return sum
}

// shown returns each tile that has been turned up and is now face down.
func (w witness) shown() map[rules.Cell]rules.Tile {
	tiles := map[rules.Cell]rules.Tile{}
	for _, event := range w.match.View(w.me).History() {
		if e, ok := event.(rules.Missed); ok {
			tiles[e.Cells[0]], tiles[e.Cells[1]] = e.Tiles[0], e.Tiles[1]
		}
	}
	for cell := range tiles {
		if !slices.Contains(w.match.Legal(), rules.FlipMove(cell)) {
			delete(tiles, cell)
		}
	}
	return tiles
}

// takes reports whether turning up some cells would take a pair.
func (w witness) takes(cells ...rules.Cell) bool {
	r := *w.before
	for _, cell := range cells {
		r.Apply(rules.FlipMove(cell))
	}
	return r.Held(w.me) > w.before.Held(w.me)
}

func (w witness) confirms(f fact) bool {
	return w.confirmsShared(f) || w.confirmsBonus(f) || w.confirmsLayout(f) || w.confirmsTrains(f) || w.confirmsTower(f) || w.confirmsGrid(f)
}

func (w witness) confirmsShared(f fact) bool {
	tile := w.move.Tile()
	switch f := f.(type) {
	case finishes:
		if f.winning > 0 {
			return w.happened(rules.Scored{Seat: w.me, Points: f.winning}) && slices.Contains(w.after.Winners(), w.me)
		}
		return w.after.Over() != f.waits && w.after.Held(w.me) == 0 && slices.Equal(f.bonuses, bonusesIn(w.events))
	case shutsOut:
		stuck := rules.PassMove()
		if f.draws {
			stuck = rules.DrawMove()
		}
		return w.after.Turn() == f.seat && w.opposes(f.seat) && slices.Equal(w.after.Moves(nil), []rules.Move{stuck}) &&
			w.after.Hand(f.seat).Showing(f.wanted).IsEmpty()
	case fewReplies:
		view := w.match.View(w.me)
		could := slices.DeleteFunc(slices.Collect(view.Unseen().All()), func(t rules.Tile) bool {
			return t.Numbers()&bot.Lacks(view)[f.seat] != 0
		})
		return w.after.Turn() == f.seat && w.after.Hand(f.seat).Minus(rules.NewTileSet(could...)).IsEmpty() &&
			f.of == len(could) && f.fit == count(could, w.fits)
	case keepsNumbers:
		numbers := map[int]bool{}
		for _, t := range w.kept {
			numbers[t.High()], numbers[t.Low()] = true, true
		}
		return f.count == len(numbers)
	case shedsPips:
		return f.pips == w.before.Hand(w.me).Pips()-w.after.Hand(w.me).Pips() && f.inBlock == (w.result().Scoring == rules.ScoreWin || f.inBlock && w.result().Scoring == rules.ScoreNothing)
	case shedsBlank:
		return tile == rules.NewTile(0, 0) && f.cost == w.before.Options().HandCost(w.before.Hand(w.me))-w.cost()
	case shedsDouble:
		return w.move.Lays() && tile.High() == tile.Low()
	default:
		return false
	}
}

func (w witness) confirmsLayout(f fact) bool {
	switch f := f.(type) {
	case scores:
		return w.after.Points(w.me)-w.before.Points(w.me) == f.points && f.count*w.after.Options().PointsPerFive() == 5*f.points
	case limitsScore:
		return w.after.Turn() == f.seat && w.bestReply() <= f.most
	case deadEnd:
		return f.cost == w.cost() && w.neverOpensAgain(f.foot) && w.judgedAs(f)
	case opensLackedNumber:
		return w.opposes(f.seat) && w.opens(f.number) && w.lacks(f.seat, f.number)
	case shieldsPartner:
		return f.seat == (w.me+2)%4 && !w.opposes(f.seat) && w.lacks(f.seat, f.number) && w.move.Onto().Has(f.number) && w.move.Tile().Has(f.number)
	case opensSuit:
		_, foot := w.after.Layout().Foot()
		return w.opens(f.number) && f.held == count(w.kept, showing(f.number)) && f.foot == (foot && w.move.Tile().IsDouble()) &&
			f.left == w.after.Options().Highest()+1-count(slices.Collect(w.after.Played().All()), showing(f.number))
	case keepsPlays:
		return f.tiles == count(w.kept, func(t rules.Tile) bool {
			return slices.ContainsFunc(slices.Collect(w.after.Layout().Ends()), func(e rules.End) bool { return t.Has(e.Number) })
		})
	default:
		return false
	}
}

// bestReply returns the most that the next player can score, after any draws.
func (w witness) bestReply() (most int) {
	r := *w.after
	for r.Moves(nil)[0] == rules.DrawMove() {
		r.Apply(rules.DrawMove())
	}
	for _, reply := range r.Moves(nil) {
		next := r
		events, _ := next.Play(reply)
		for _, event := range events {
			switch e := event.(type) {
			case rules.Scored:
				most = max(most, e.Points)
			case rules.BonusEarned:
				most = max(most, e.Points)
			}
		}
	}
	return most
}

// result plays the round out, and returns its account.
func (w witness) result() rules.Result {
	for r := *w.after; ; {
		events, _ := r.Play(r.Moves(nil)[0])
		for _, event := range events {
			if e, ok := event.(rules.RoundEnded); ok {
				return e.Result
			}
		}
	}
}

// judgedAs reports whether a block is won in the way that a fact says.
func (w witness) judgedAs(f deadEnd) bool {
	switch result := w.result(); result.Verdict {
	case rules.CloserLighter:
		return f.rival != rules.NoSeat && result.Winner == w.me && result.Pips[f.rival] >= result.Pips[w.me]
	case rules.CloserBeaten:
		return result.Winner == f.rival
	case rules.LightestHand:
		return f.rival == rules.NoSeat && f.alone == w.after.Options().Teams()
	case rules.LightestSide:
		return f.rival == rules.NoSeat && !f.alone
	default:
		return f.rival == rules.NoSeat
	}
}

// neverOpensAgain plays the round out, and reports whether it ends with the foot
// unfinished or, without one, with no more tiles laid.
func (w witness) neverOpensAgain(foot bool) bool {
	r := *w.after
	for !r.Over() {
		move := r.Moves(nil)[0]
		if move.Lays() && (!foot || move.Onto() != w.move.Tile()) {
			return false
		}
		r.Apply(move)
	}
	return true
}

func (w witness) confirmsTrains(f fact) bool {
	own, trains := rules.TrainOf(w.me), w.after.Trains()
	switch f := f.(type) {
	case closesTrain:
		return w.before.Trains().HasMarker(own) && !trains.HasMarker(own)
	case keepsRun:
		hand, end := w.after.Hand(w.me), trains.End(own)
		for _, tile := range f.tiles {
			if !hand.Has(tile) || !tile.Has(end) {
				return false
			}
			hand, end = hand.Without(tile), tile.Other(end)
		}
		return f.own == (w.move == rules.TrainMove(w.move.Tile(), own))
	case coversOwnDouble:
		return w.move.Tile().IsDouble() && w.after.Turn() == w.me && w.after.Moves(nil)[0].Lays() && f.free == trains.MovesAgain()
	case stallsTrain:
		train := rules.TrainOf(f.seat)
		return w.opposes(f.seat) && w.move.Train() == train && trains.End(train) == f.number && w.lacks(f.seat, f.number)
	default:
		return false
	}
}

func (w witness) confirmsTower(f fact) bool {
	tile := w.move.Tile()
	switch f := f.(type) {
	case cutsOff:
		return !slices.ContainsFunc(f.cells, func(c rules.Cell) bool { return w.before.Tower().IsCutOff(c) || !w.after.Tower().IsCutOff(c) })
	case keepsPlacements:
		sum := 0
		for _, t := range slices.Compact(slices.Clone(w.kept)) {
			sum += w.placements(t)
		}
		return f.count == sum
	case showsOwnNumbers:
		return f.tiles == count(w.kept, func(t rules.Tile) bool {
			return tile.High() > 0 && t.Has(tile.High()) || tile.Low() > 0 && t.Has(tile.Low())
		})
	case savesBlanks:
		return f.tiles == count(w.kept, showing(0)) && f.tiles == w.before.Hand(w.me).Suit(0).Len()
	default:
		return false
	}
}

func (w witness) confirmsGrid(f fact) bool {
	if w.move.Kind() != rules.KindFlip {
		return false
	}
	cell, shown := w.move.Cell(), w.shown()
	upCell, up, second := w.before.Grid().Up()
	_, known := shown[cell]
	switch f := f.(type) {
	case knownPair:
		if !known || !w.happened(rules.TurnedUp{Seat: w.me, Cell: cell, Tile: f.tile}) {
			return false
		}
		if second {
			return f.cell == upCell && f.mate == up && w.takes(cell)
		}
		mate, seen := shown[f.cell]
		return seen && mate == f.mate && w.takes(cell, f.cell)
	case chanceOfPair:
		return !known && f == w.chances(shown, second)
	case showsNothingNew:
		return known
	default:
		return false
	}
}

// chances turns up each tile that has never been seen, and counts those that pair.
func (w witness) chances(shown map[rules.Cell]rules.Tile, second bool) chanceOfPair {
	f := chanceOfPair{second: second}
	for _, move := range w.match.Legal() {
		if _, known := shown[move.Cell()]; known {
			continue
		}
		good := second && w.takes(move.Cell())
		for other := range shown {
			good = good || !second && w.takes(move.Cell(), other)
		}
		if f.of++; good {
			f.good++
		}
	}
	return f
}

func TestEveryFactIsTrueOfTheRealRound(t *testing.T) {
	const wanted = 300 // positions with a choice, at each table
	random := rand.New(rand.NewPCG(1, 1))
	met := map[uintptr]int{} // by finder
	checked := 0
	for _, o := range tables(t) {
		for seed, until := uint64(0), checked+wanted; checked < until; seed++ {
			for m := range positions(t, o, seed) {
				legal := m.Legal()
				if len(legal) < 2 {
					continue
				}
				checked++
				move := legal[random.IntN(len(legal))]
				w, outcome := newWitness(t, m, move), newPosition(m.View(m.Turn())).try(move)
				facts := map[uintptr]fact{reflect.ValueOf(findFinish).Pointer(): findFinish(outcome)}
				for _, finder := range finders[o.Game().Shape()] {
					facts[reflect.ValueOf(finder.find).Pointer()] = finder.check(outcome)
				}
				for kind, f := range facts {
					if f == nil {
						continue
					}
					if met[kind]++; !w.confirms(f) {
						t.Fatalf("%v does not %#v (it %s) after\n%s", move, f, f.clause(everyone), seated(m).Bytes())
					}
				}
			}
		}
	}

	kinds := map[uintptr]bool{reflect.ValueOf(findFinish).Pointer(): true}
	for _, list := range finders {
		for _, finder := range list {
			kinds[reflect.ValueOf(finder.find).Pointer()] = true
		}
	}
	for kind := range kinds {
		if met[kind] == 0 {
			t.Errorf("in %d positions, %s found nothing", checked, runtime.FuncForPC(kind).Name())
		}
	}
}

func TestNoTwoReasonsForAMoveBeginAlike(t *testing.T) {
	for _, o := range tables(t) {
		if o.Game().Shape() != rules.ShapeLayout {
			continue
		}
		for m := range positions(t, o, 7) {
			legal, p := m.Legal(), newPosition(m.View(m.Turn()))
			for _, move := range legal[:min(len(legal), 3)] {
				said := map[string]string{} // by its first words
				for _, reason := range p.reasons(move, legal) {
					clause := reason.Clause(everyone)
					opening := strings.Join(strings.Fields(clause)[:3], " ")
					if earlier, again := said[opening]; again {
						t.Fatalf("%v %s, and also %s", move, earlier, clause)
					}
					said[opening] = clause
				}
			}
		}
	}
}

func TestNoMoveBeatsASuperlative(t *testing.T) {
	// measure gives the figure for any move, turned so that more is better.
	measure := func(f quantity, w witness) int {
		switch f.(type) {
		case shedsPips:
			return w.before.Hand(w.me).Pips() - w.after.Hand(w.me).Pips()
		case fewReplies:
			view := w.match.View(w.me)
			could := view.Unseen().Minus(view.Unseen().Showing(bot.Lacks(view)[w.after.Turn()]))
			return -count(slices.Collect(could.All()), w.fits)
		case keepsPlacements:
			sum := 0
			for _, tile := range slices.Compact(slices.Clone(w.kept)) {
				sum += w.placements(tile)
			}
			return sum
		}
		t.Fatalf("no measure for %T", f)
		return 0
	}
	claims := 0
	for _, o := range tables(t) {
		for m := range positions(t, o, 7) {
			legal := m.Legal()
			if len(legal) > 40 {
				continue
			}
			for _, p := range newPosition(m.View(m.Turn())).reasons(legal[0], legal) {
				f, ok := p.fact.(quantity)
				if !ok || !p.bestOfKind {
					continue
				}
				claims++
				for _, move := range legal {
					if measure(f, newWitness(t, m, move)) > f.strength() {
						t.Fatalf("%v %s, but %v does better after\n%s", legal[0], p.Clause(everyone), move, seated(m).Bytes())
					}
				}
			}
		}
	}
	if claims < 20 {
		t.Errorf("only %d superlatives were checked", claims)
	}
}
