package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A kind is something that a step can ask. The engine works the answer out.
type kind struct {
	needs Topic // the rule that it takes to answer, if any
	shows bool  // every hand is turned over while it is asked
	pose  func(p posing) (*Question, error)
}

// kinds has each kind by its name in an ask line. To add one, add it here and to the
// table in the manual.
var kinds = map[string]kind{
	"count":    {needs: "Counted", pose: posing.count},
	"gain":     {needs: "Scored", pose: posing.gain},
	"pips":     {pose: posing.pips},
	"score":    {shows: true, pose: posing.score},
	"winner":   {shows: true, pose: posing.winner},
	"champion": {shows: true, pose: posing.champion},
	"leader":   {needs: "Started", shows: true, pose: posing.leader},
	"turn":     {pose: posing.turn},
	"hand":     {pose: dealt((*rules.Options).HandSize)},
	"set":      {pose: dealt((*rules.Options).Highest)},
	"tiles":    {pose: dealt(func(o *rules.Options) int { return o.Tiles().Len() })},
	"boneyard": {pose: dealt(undealt)},
	"target":   {pose: dealt((*rules.Options).Target)},
	"ends":     {pose: posing.ends},
	"playable": {pose: posing.playable},
	"trains":   {needs: "Laid.own", pose: posing.trains},
	"toes":     {needs: "FootOpened", pose: posing.toes},
	"cut-off":  {needs: "CutOff", pose: posing.cutOff},
	"height":   {needs: "Laid.stack", pose: posing.height},
	"needs":    {needs: "Paired", pose: posing.needs},
	"unseen":   {pose: posing.unseen},
	"lacks":    {pose: posing.lacks},
}

// A posing is a position about which something is asked.
type posing struct {
	match *rules.Match
	view  *rules.View
	cast  words.Cast
	about string // what follows the kind in the ask line, if anything
}

// seat returns the seat that is asked about, or else a usual one.
func (p posing) seat(usual rules.Seat) (rules.Seat, error) {
	if p.about == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(p.about)
	if err != nil || n < 1 || n > len(p.cast.Names) {
		return 0, fmt.Errorf("%q is not a seat", p.about)
	}
	return rules.Seat(n - 1), nil
}

func (p posing) result() (rules.Result, error) {
	if !p.view.Over() {
		return rules.Result{}, errors.New("the round is not over")
	}
	return p.view.Results()[len(p.view.Results())-1], nil
}

// count asks for the count now, or after a move of the learner's.
func (p posing) count() (*Question, error) {
	count := words.LastCount(p.view)
	if p.about != "" {
		m, err := record.ParseMove(p.view, p.about)
		if err != nil {
			return nil, err
		}
		for _, event := range p.view.Preview(m) {
			if e, ok := event.(rules.Counted); ok {
				count = e
			}
		}
	}
	if count.Terms == nil {
		return nil, errors.New("nothing has been counted")
	}
	total := 0
	for _, term := range count.Terms {
		total += term
	}
	return figure(total), nil
}

func (p posing) gain() (*Question, error) {
	m, err := record.ParseMove(p.view, p.about)
	if err != nil {
		return nil, err
	}
	return figure(p.view.Gain(m)), nil
}

// pips asks what a tile, or a seat's hand, counts for.
func (p posing) pips() (*Question, error) {
	if tile, err := rules.ParseTile(p.about); err == nil {
		return figure(p.view.Options().Cost(tile)), nil
	}
	seat, err := p.seat(Learner)
	return figure(p.view.Options().HandCost(p.match.Round().Hand(seat))), err
}

// score asks what the end of the round brings a seat, or else its winner.
func (p posing) score() (*Question, error) {
	result, err := p.result()
	if err != nil {
		return nil, err
	}
	seat, err := p.seat(max(result.Winner, Learner))
	return figure(result.Award[seat]), err
}

func (p posing) winner() (*Question, error) {
	result, err := p.result()
	return p.whichSide(result.Winner), err
}

func (p posing) champion() (*Question, error) {
	_, err := p.result()
	return p.whichSide(append(p.view.Winners(), rules.NoSeat)[0]), err
}

func (p posing) whichSide(winner rules.Seat) *Question {
	q := &Question{}
	for _, side := range words.Sides(p.view.Options()) {
		var names []string
		for _, seat := range side {
			names = append(names, p.cast.Name(seat))
		}
		q.offer(strconv.Itoa(side[0].Number()), words.List(names), slices.Contains(side, winner))
	}
	q.offer(nobody, "Nobody", winner == rules.NoSeat)
	return q
}

func (p posing) leader() (*Question, error) {
	if p.view.MoveCount() > 0 {
		return nil, errors.New("the round has begun")
	}
	return p.turn()
}

func (p posing) turn() (*Question, error) {
	if p.view.Over() {
		return nil, errors.New("the round is over")
	}
	q := &Question{}
	for seat := range p.view.Options().Seats() {
		q.offer(strconv.Itoa(seat.Number()), p.cast.Name(seat), seat == p.view.Turn())
	}
	return q, nil
}

// dealt asks for a figure of the game's full deal, for so many people or else for
// those at the table.
func dealt(figureOf func(*rules.Options) int) func(posing) (*Question, error) {
	return func(p posing) (*Question, error) {
		here := p.view.Options()
		people, err := strconv.Atoi(cmp.Or(p.about, strconv.Itoa(here.Players())))
		if err != nil {
			return nil, fmt.Errorf("%q is not a number of people", p.about)
		}
		// A step's hands are small, so the size comes from its game or preset.
		settings := slices.DeleteFunc(here.Changed(), isHand)
		for _, preset := range rules.Presets() {
			o, err := rules.NewOptions(preset.Game(), here.Players(), preset.Settings(here.Players())...)
			if err == nil && o.Game() == here.Game() && slices.Equal(slices.DeleteFunc(o.Changed(), isHand), settings) {
				settings = preset.Settings(people)
				break
			}
		}
		o, err := rules.NewOptions(here.Game(), people, settings...)
		if err != nil {
			return nil, err
		}
		return figure(figureOf(o)), nil
	}
}

func isHand(s rules.Setting) bool { return s.Name == rules.OptionHand }

func undealt(o *rules.Options) int { return len(rules.NewMatch(o).NextDeal(0).Boneyard) }

func (p posing) ends() (*Question, error) {
	q := p.whichNumbers(p.view.Wanted())
	q.OfEnds = true
	return q, nil
}

func (p posing) lacks() (*Question, error) {
	seat, err := p.seat(Learner + 1)
	return p.whichNumbers(bot.Lacks(p.view)[seat]), err
}

func (p posing) whichNumbers(right rules.Numbers) *Question {
	q := &Question{Several: true}
	for n := range p.view.Options().Highest() + 1 {
		q.offer(strconv.Itoa(n), strconv.Itoa(n), right.Has(n))
	}
	return q
}

func (p posing) playable() (*Question, error) {
	if p.view.Turn() != Learner {
		return nil, errors.New("it is not the learner's turn")
	}
	q := &Question{Several: true}
	for _, tile := range handOf(p.match) {
		fits := slices.ContainsFunc(p.view.Legal(), func(m rules.Move) bool { return m.Lays() && m.Tile() == tile })
		q.offer(tile.String(), fmt.Sprintf("[%d|%d]", tile.High(), tile.Low()), fits)
	}
	return q, nil
}

func (p posing) trains() (*Question, error) {
	if p.view.Options().Game().Shape() != rules.ShapeTrains {
		return nil, errors.New("there are no trains")
	}
	q, trains := &Question{Several: true}, p.view.Trains()
	for seat := range p.view.Options().Seats() {
		label := p.cast.Name(seat) + "'s"
		if seat == Learner {
			label = "Yours"
		}
		q.offer(strconv.Itoa(seat.Number()), label, trains.Usable(Learner, rules.TrainOf(seat)))
	}
	q.offer("m", "Mexican", trains.Usable(Learner, rules.Mexican))
	return q, nil
}

func (p posing) toes() (*Question, error) {
	foot, _ := p.view.Layout().Foot()
	return figure(foot.Needs), nil
}

func (p posing) cutOff() (*Question, error) {
	q := &Question{Several: true, Across: rules.TowerSize}
	for cell := range p.view.Tower().Cells() {
		q.offer(cell.String(), cell.String(), p.view.Tower().IsCutOff(cell))
	}
	return q, nil
}

func (p posing) height() (*Question, error) {
	for cell := range p.view.Tower().Cells() {
		if cell.String() == p.about {
			return figure(p.view.Tower().Height(cell)), nil
		}
	}
	return nil, fmt.Errorf("%q is not a cell", p.about)
}

// needs asks for the pips that would make a pair with the tile that is face up.
func (p posing) needs() (*Question, error) {
	_, tile, up := p.view.Grid().Up()
	if !up {
		return nil, errors.New("no tile is waiting for its pair")
	}
	return figure(p.view.Options().PairTotal() - tile.Pips()), nil
}

func (p posing) unseen() (*Question, error) {
	n, err := strconv.Atoi(p.about)
	if err != nil || n < 0 || n > p.view.Options().Highest() {
		return nil, fmt.Errorf("%q is not a number of this set", p.about)
	}
	return figure(p.view.Unseen().Suit(n).Len()), nil
}
