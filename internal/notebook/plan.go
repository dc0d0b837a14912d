package notebook

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/notes"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Plan is a round to be followed, before its tiles are known.
type Plan struct {
	Me      rules.Seat // whose hand is seen
	names   []string
	waiting *rules.Match // for the round's deal; it is never started
}

// NewPlan returns the first round of a match, from the first seat. Scores may be nil.
func NewPlan(o *rules.Options, names []string, scores []int) (Plan, error) {
	if err := record.CanNote(o.Game()); err != nil {
		return Plan{}, err
	}
	if scores == nil {
		scores = make([]int, o.Players())
	}
	return Plan{names: names, waiting: rules.NewMatch(o)}.at(1, scores)
}

func (p Plan) at(round int, scores []int) (Plan, error) {
	waiting, err := rules.NewMatchAt(p.Options(), round, scores)
	if err == nil {
		p.waiting = waiting
	}
	return p, err
}

// Options returns the terms of the match.
func (p Plan) Options() *rules.Options { return p.waiting.Options() }

// Round returns the round's number in its match.
func (p Plan) Round() int { return p.waiting.FirstRound() }

// Cast speaks to the person whose hand is seen.
func (p Plan) Cast() words.Cast { return words.Cast{Names: p.names, You: p.Me} }

// WithRound returns the plan for a round whose number was typed, or with an error p.
func (p Plan) WithRound(typed string) (Plan, error) {
	round, err := strconv.Atoi(strings.TrimSpace(text.Fold(typed)))
	if err != nil {
		return p, fmt.Errorf("%.20q is not the number of a round", typed)
	}
	return p.at(round, p.waiting.StartingScores())
}

// WithScores returns the plan with the totals that were typed, one for each seat or each
// side, or with an error p.
func (p Plan) WithScores(typed string) (Plan, error) {
	var scores []int
	for _, word := range (record.Line{Rest: typed}).Words() {
		score, err := strconv.Atoi(word)
		if err != nil {
			return p, fmt.Errorf("%.20q is not a score: type a whole number for each of %s", word, words.List(p.Sides()))
		}
		scores = append(scores, score)
	}
	switch o := p.Options(); len(scores) {
	case o.Players():
	case len(p.Sides()):
		scores = append(scores, scores...) // Partners sit opposite.
	default:
		return p, fmt.Errorf("type %s, one for each of %s", words.Count(len(p.Sides()), "total"), words.List(p.Sides()))
	}
	return p.at(p.Round(), scores)
}

// Sides names each side, in the order of [Plan.Totals].
func (p Plan) Sides() (names []string) {
	for _, side := range words.Sides(p.Options()) {
		name := p.names[side[0]]
		if len(side) > 1 {
			name += " & " + p.names[side[1]]
		}
		names = append(names, name)
	}
	return names
}

// Totals returns each side's before the round, as [Plan.WithScores] reads them.
func (p Plan) Totals() string {
	return strings.Trim(fmt.Sprint(p.waiting.StartingScores()[:len(p.Sides())]), "[]")
}

// Standing says where the match stands, like "Round 3: Ada 40, Noor 25."
func (p Plan) Standing() string {
	sides := p.Sides()
	for i := range sides {
		sides[i] += " " + strconv.Itoa(p.waiting.StartingScores()[i])
	}
	return fmt.Sprintf("Round %d: %s.", p.Round(), strings.Join(sides, ", "))
}

// Tiles returns those that are dealt from: the set, less any engine that is set out first.
func (p Plan) Tiles() rules.TileSet {
	deal := p.waiting.NextDeal(0) // Any deal names them all.
	return rules.NewTileSet(append(slices.Concat(deal.Hands...), deal.Boneyard...)...)
}

// Holdable says why a tile cannot be in the hand, or returns nil.
func (p Plan) Holdable(t rules.Tile) error {
	switch o := p.Options(); {
	case !o.Tiles().Has(t):
		return fmt.Errorf("%s is not in a double-%d set", t, o.Highest())
	case !p.Tiles().Has(t):
		return fmt.Errorf("%s is the engine of round %d, and is not dealt", t, p.Round())
	default:
		return nil
	}
}

// ParseHand reads tiles as a record spells them, or with their dashes left out.
func (p Plan) ParseHand(typed string) (hand []rules.Tile, err error) {
	for _, item := range record.Items(typed) {
		tile, err := Spelling(item).Tile(p.Options())
		if err == nil {
			err = p.Holdable(tile)
		}
		if err == nil && slices.Contains(hand, tile) {
			err = fmt.Errorf("%s is named twice, and the set has one", tile)
		}
		if err != nil {
			return nil, err
		}
		hand = append(hand, tile)
	}
	return hand, nil
}

// Starters returns the seats that could lead when a hand is the one seen, or else says
// why that cannot be a hand.
func (p Plan) Starters(hand []rules.Tile) (seats []rules.Seat, err error) {
	if size := p.Options().HandSize(); len(hand) != size {
		return nil, fmt.Errorf("a hand is %s here, and that is %d", words.Count(size, "tile"), len(hand))
	}
	for seat := range p.Options().Seats() {
		if _, why := p.open(hand, seat); why == nil {
			seats = append(seats, seat)
		} else {
			err = why
		}
	}
	if seats == nil {
		return nil, errors.Join(errors.New("nobody could lead"), err)
	}
	return seats, nil
}

func (p Plan) open(hand []rules.Tile, lead rules.Seat) (*notes.Round, error) {
	hands := make([][]rules.Tile, len(p.names))
	hands[p.Me] = slices.Clone(hand)
	return notes.Begin(p.waiting, p.names, hands, lead)
}

func (p Plan) seats() (seats []player.Seat) {
	for _, name := range p.names {
		seats = append(seats, player.Seat{Name: name})
	}
	return seats
}
