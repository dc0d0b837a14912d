package rules_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

const (
	roundsPerMatch = 2
	// No round comes near this many moves, even Concentration played at random.
	longestRound = 20_000
	// The costly properties are tested at about this many positions of a round.
	closeLooks = 6
	// Histories are read after each of this many moves of a round.
	longestHistory = 60
)

// TestEveryGame plays a short random match of every game with every number of
// players and every option, and holds what must be true of them all.
func TestEveryGame(t *testing.T) {
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			t.Parallel()
			swaps := 0
			for seed, o := range matchtest.ManyTables(game) {
				t.Run(describe(o), func(t *testing.T) {
					p := &playout{Match: rules.NewMatch(o), t: t, random: rand.New(rand.NewPCG(uint64(seed), 0))}
					for p.Status() == rules.RoundOver && p.Table().Round() < roundsPerMatch {
						p.playRound()
					}
					p.readsBack()
					p.talliesAlike()
					swaps += p.swaps
				})
			}
			if swaps == 0 && !t.Failed() {
				t.Error("no hidden tiles could be swapped, so the views went untested")
			}
		})
	}
}

// A playout is a random match, watched.
type playout struct {
	*rules.Match
	t      *testing.T
	random *rand.Rand
	search rules.Round  // follows the match by Fill and Apply, as a bot's would
	cutOff []rules.Cell // in this round
	swaps  int          // of hidden tiles that left the moves legal
}

// require stops the match unless a property holds.
func (p *playout) require(holds bool, property string) {
	if !holds {
		p.t.Fatalf("not so: %s\n%s", property, p.record().Bytes())
	}
}

func (p *playout) record() *record.Record {
	r := &record.Record{Match: p.Match}
	for seat := range p.Options().Seats() {
		r.Seats = append(r.Seats, player.Seat{Name: fmt.Sprint("P", seat.Number())})
	}
	return r
}

func (p *playout) playRound() {
	_, err := p.Start(p.NextDeal(p.random.Uint64()))
	p.require(err == nil, "a seed's deal is accepted")
	p.search, p.cutOff = *p.Round(), nil
	for moves, untilLook := 0, 0; p.Status() == rules.Playing; moves++ {
		p.require(moves < longestRound, "a round ends")
		legal := p.Legal()
		p.require(len(legal) > 0, "the player to move has a move")
		if untilLook--; untilLook < 0 {
			p.lookClosely(legal, moves)
			untilLook = p.random.IntN(2*max(moves, p.Options().Tiles().Len())/closeLooks + 1)
		}
		p.step(legal[p.random.IntN(len(legal))])
		p.keepsEveryTile()
	}
	p.accountsForTheRound()
	p.lookClosely(nil, len(p.Log()[p.Table().Round()-1].Moves))
}

// step makes a move, and holds what it caused to what was promised.
func (p *playout) step(m rules.Move) {
	v := p.View(p.Turn())
	preview, gain := v.Preview(m), v.Gain(m)
	events, err := p.Play(m)
	p.require(err == nil, "a generated move is accepted")
	p.require(m.Lays() == (preview != nil), "every tile laid has a preview")
	p.require(preview == nil || reflect.DeepEqual(preview, events[:len(preview)]), "a preview comes true")

	p.search.Apply(m)
	p.require(p.search.Table == *p.Table() && p.search.Hand(v.Seat()) == p.Round().Hand(v.Seat()), "Apply does what Play does")

	p.tellsOfTheStep(v, m)

	held := v.Hand(v.Seat())
	for _, event := range events {
		switch e := event.(type) {
		case rules.Scored:
			gain -= e.Points
		case rules.BonusEarned:
			if e.Seat == v.Seat() {
				gain -= e.Points
			}
		case rules.Drew:
			p.require(held.Showing(e.Lacked).IsEmpty(), "a draw shows numbers that were lacking")
		case rules.Passed:
			p.require(held.Showing(e.Lacked).IsEmpty(), "a pass shows numbers that are lacking")
		case rules.CutOff:
			p.cutOff = append(p.cutOff, e.Cells...)
		}
	}
	p.require(gain == 0, "a move scores its Gain")
	for _, c := range p.cutOff {
		p.require(v.Tower().Height(c) == p.Table().Tower().Height(c) || !v.Tower().IsCutOff(c), "a cut-off cell is never covered")
		p.require(p.Table().Tower().IsCutOff(c), "a cell stays cut off")
	}
}

// tellsOfTheStep holds the mover's view to the move that followed before.
func (p *playout) tellsOfTheStep(before *rules.View, m rules.Move) {
	v := p.View(before.Seat())
	p.require(v.MoveCount() == before.MoveCount()+1 && v.MoveCount() == p.MoveCount(), "a move is counted")
	if v.MoveCount() > longestHistory {
		return
	}
	history, steps := v.History(), v.Steps()
	want := rules.Step{Seat: v.Seat(), Move: m, Events: history[len(before.History()):]}
	p.require(reflect.DeepEqual(steps[len(steps)-1], want), "a step has the events of its move")
	stuck := slices.ContainsFunc(history, func(e rules.Event) bool { _, ok := e.(rules.FootStuck); return ok })
	_, footed := v.Layout().Foot()
	p.require(v.FootStuck() == (stuck && footed), "a foot stays stuck")
}

func (p *playout) keepsEveryTile() {
	r := p.Round()
	hands, rest := hiddenTiles(p.Match)
	if _, up, ok := r.Grid().Up(); ok {
		rest = append(rest, up)
	}
	places := append(slices.Clip(hands), rules.NewTileSet(rest...))
	if r.Options().HandSize() > 0 { // Otherwise the played tiles are the hands.
		places = append(places, r.Played())
	}
	left := r.Options().Tiles()
	for _, place := range places {
		p.require(place.Minus(left).IsEmpty(), "no tile is doubled")
		left = left.Minus(place)
	}
	p.require(left.IsEmpty(), "no tile is lost")
	for seat := range r.Options().Seats() {
		p.require(r.Held(seat) == r.Hand(seat).Len(), "the table shows the size of each hand")
	}
}

func (p *playout) accountsForTheRound() {
	r, results := p.Round(), p.Results()
	result := results[r.Round()-1]
	for seat := range p.Options().Seats() {
		total := 0
		for _, each := range results {
			total += each.Points[seat]
		}
		p.require(total == result.Totals[seat] && total == r.Total(seat), "the rounds add up to the totals")
		itemised := 0
		for _, item := range result.Items {
			if p.Options().Allied(seat, item.Seat) {
				itemised += item.Points
			}
		}
		p.require(itemised == result.Points[seat], "the items add up to the points")
		p.require(result.Hands[seat] == r.Hand(seat), "the result shows the hands")
	}
	p.require((p.Status() == rules.MatchOver) == (len(r.Winners()) > 0), "a finished match has a winner")
}

func (p *playout) lookClosely(legal []rules.Move, moves int) {
	p.refusesAllBut(legal)
	past := p.Rewind(p.Table().Round(), moves)
	p.require(reflect.DeepEqual(past.View(0), p.View(0)), "Rewind gives the same view")
	p.require(*past.Round() == *p.Round(), "Rewind gives the same position")
	if legal != nil {
		seat := rules.Seat(p.random.IntN(p.Options().Players()))
		p.hidesTheRest(seat, moves)
		p.fills(seat, legal)
	}
}

// refusesAllBut holds the generator to the checker, which reasons separately.
func (p *playout) refusesAllBut(legal []rules.Move) {
	before, v := *p.Round(), p.View(p.Turn())
	p.require(slices.Equal(v.Legal(), legal), "the view of the player to move has the legal moves")
	accepted := 0
	for _, m := range p.candidates(v) {
		if v.Check(m) == nil {
			p.require(slices.Contains(legal, m), m.String()+" is refused")
			p.require(move(m.String()) == m, m.String()+" reads back")
			accepted++
			continue
		}
		_, err := p.Play(m)
		_, refused := errors.AsType[rules.Refusal](err)
		p.require(refused, "Play refuses what Check does")
	}
	p.require(accepted == len(legal), "every generated move is different, and is accepted")
	p.require(*p.Round() == before && reflect.DeepEqual(p.View(p.Turn()), v), "a refusal changes nothing")
}

// candidates returns, once each, every move that could be legal and many of every
// kind that could not.
func (p *playout) candidates(v *rules.View) []rules.Move {
	moves := []rules.Move{{}, rules.DrawMove(), rules.PassMove(), rules.DoneMove()}
	for i := range 12 * 6 {
		moves = append(moves, rules.FlipMove(rules.NewCell(i%12, i/12)))
	}
	stray := rules.Tile(p.random.IntN(rules.MaxTiles))
	span := 2
	if v.Options().Game().Shape() == rules.ShapeTower {
		span = rules.TowerSize + 1
	}
	for _, t := range slices.Compact(slices.Collect(v.Hand(v.Seat()).With(stray).All())) {
		moves = append(moves, rules.LeadMove(t))
		for train := range rules.Mexican + 1 {
			moves = append(moves, rules.TrainMove(t, train))
		}
		for _, onto := range slices.Compact(slices.Collect(v.Played().With(stray).All())) {
			moves = append(moves, rules.JoinMove(t, onto))
		}
		for i := range span * span {
			for j := range span * span {
				if !t.IsDouble() || i <= j {
					moves = append(moves, rules.StackMove(t, rules.NewCell(i%span, i/span), rules.NewCell(j%span, j/span)))
				}
			}
		}
	}
	return moves
}

// hidesTheRest plays the match again with two tiles swapped that a seat has never
// seen. If the moves are still legal, its view must be the same to the last field.
func (p *playout) hidesTheRest(seat rules.Seat, moves int) {
	v := p.View(seat)
	seen := p.Options().Tiles().Minus(v.Unseen())
	for _, event := range v.History() {
		if e, ok := event.(rules.TurnedUp); ok {
			seen = seen.With(e.Tile)
		}
	}
	unseen := slices.DeleteFunc(slices.Collect(v.Unseen().All()), seen.Has)
	// Before the lead, the table says whether the starter holds a double.
	if len(unseen) == 0 || moves == 0 {
		return
	}
	a, b := unseen[p.random.IntN(len(unseen))], unseen[p.random.IntN(len(unseen))]
	if other, ok := replaySwapped(p.Match, a, b); ok && a != b {
		p.swaps++
		p.require(reflect.DeepEqual(other.View(seat), v), "a view shows nothing hidden")
	}
}

// replaySwapped replays a match with two tiles exchanged in its last deal.
func replaySwapped(m *rules.Match, a, b rules.Tile) (*rules.Match, bool) {
	swapped := func(tiles []rules.Tile) []rules.Tile {
		tiles = slices.Clone(tiles)
		for i, t := range tiles {
			if t == a || t == b {
				tiles[i] = a + b - t
			}
		}
		return tiles
	}
	log := m.Log()
	last := &log[len(log)-1].Deal
	last.Boneyard, last.Hands = swapped(last.Boneyard), slices.Clone(last.Hands)
	for i, hand := range last.Hands {
		last.Hands[i] = swapped(hand)
	}
	return replay(m.Options(), log)
}

func replay(o *rules.Options, log []rules.RoundLog) (*rules.Match, bool) {
	m := rules.NewMatch(o)
	for _, round := range log {
		_, err := m.Start(round.Deal)
		for i := 0; i < len(round.Moves) && err == nil; i++ {
			_, err = m.Play(round.Moves[i])
		}
		if err != nil {
			return nil, false
		}
	}
	return m, true
}

// fills loads a round with a wrong guess at the hidden tiles, which must look the
// same to the seat and be playable to its end. Then it loads the truth over that,
// for [playout.step] to follow.
func (p *playout) fills(seat rules.Seat, legal []rules.Move) {
	v, r := p.View(seat), &p.search
	unseen := slices.Collect(v.Unseen().All())
	p.random.Shuffle(len(unseen), reflect.Swapper(unseen))
	guess := make([]rules.TileSet, p.Options().Players())
	for other := range p.Options().Seats() {
		if !v.Sees(other) {
			guess[other], unseen = rules.NewTileSet(unseen[:v.Held(other)]...), unseen[v.Held(other):]
		}
	}
	v.Fill(r, guess, unseen)
	p.require(r.Table == v.Table && r.Hand(seat) == v.Hand(seat), "a filled round gives back the view")
	p.require(seat != v.Turn() || slices.Equal(r.Moves(nil), legal), "a filled round has the viewer's moves")
	var moves []rules.Move
	for n := 0; !r.Over(); n++ {
		moves = r.Moves(moves[:0])
		p.require(n < longestRound && len(moves) > 0, "a filled round can be played out")
		r.Apply(moves[p.random.IntN(len(moves))])
	}

	hands, rest := hiddenTiles(p.Rewind(v.Round(), 0))
	v.FillDealt(r, hands, rest)
	for _, m := range p.Log()[v.Round()-1].Moves {
		r.Apply(m)
	}
	p.require(r.Table == v.Table && r.Hand(seat) == v.Hand(seat), "the true deal replays to the view")

	hands, rest = hiddenTiles(p.Match)
	v.Fill(r, hands, rest)
}

// talliesAlike tells a tally what people at the table would, and holds it to the
// match: once with every hand's tiles, and once with totals and only what it asks for.
func (p *playout) talliesAlike() {
	for _, terse := range []bool{false, true} {
		tally := must(rules.NewTally(p.Options(), nil))
		for i, log := range p.Log() {
			v, want := p.Rewind(i+1, len(log.Moves)).View(rules.NoSeat), p.Results()[i]
			p.opensAlike(tally.Opening(), v)
			got, err := enter(tally, v, terse)
			p.require(err == nil, fmt.Sprint("a true report is accepted: ", err))
			p.require(got.Winner == want.Winner && got.Verdict == want.Verdict && slices.Equal(got.Totals, want.Totals), "a tally scores as the match does")
			p.require(terse || reflect.DeepEqual(got, want), "a tally that sees the tiles gives the same result")
			p.require(slices.Equal(tally.Table().Winners(), v.Winners()), "a tally ends when the match does")
		}
	}
}

func (p *playout) opensAlike(opening rules.Opening, v *rules.View) {
	engine, placed := v.History()[0].(rules.EnginePlaced)
	p.require(opening.Round == v.Round() && opening.HasEngine == placed && opening.Engine == engine.Tile, "a tally names the engine")
	for _, event := range v.History() {
		if e, ok := event.(rules.Started); ok {
			p.require(opening.Seat == e.Seat || opening.Seat == rules.NoSeat && e.Why != rules.WonLastRound, "a tally names the starter")
			p.require(opening.Why == e.Why || e.Why == rules.HeaviestTile, "a tally says why a seat starts")
		}
	}
}

func (p *playout) readsBack() {
	text := p.record().Bytes()
	read, err := record.Read(bytes.NewReader(text))
	p.require(err == nil, fmt.Sprint("a record can be read: ", err))
	p.require(slices.Equal(read.Match.Options().Changed(), p.Options().Changed()), "a record keeps the options")
	p.require(reflect.DeepEqual(read.Match.Results(), p.Results()), "a record keeps the results")
	for i, round := range p.Log() {
		round.Deal.Lot = nil // It is only for show.
		p.require(fmt.Sprint(read.Match.Log()[i]) == fmt.Sprint(round), "a record keeps the deals and the moves")
	}
}
