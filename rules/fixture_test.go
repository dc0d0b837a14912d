package rules_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/rules"
)

// A table is a match under test. Its methods state what must hold, with moves and
// seat numbers as a record spells them.
type table struct {
	*rules.Match
	t      *testing.T
	events []rules.Event // of the last move
}

// sit reads the lines of a record that follow its seats.
func sit(t *testing.T, game *rules.Game, players int, lines string) *table {
	t.Helper()
	text := "dominoes 1\ngame " + game.Name() + "\n"
	for seat := range players {
		text += fmt.Sprintf("seat human P%d\n", seat+1)
	}
	r, err := record.Read(strings.NewReader(text + lines))
	if err != nil {
		t.Fatal(err)
	}
	return &table{Match: r.Match, t: t, events: r.Match.View(rules.NoSeat).History()}
}

// open returns a match that is waiting for its first deal.
func open(t *testing.T, game *rules.Game, players int, settings string) *table {
	t.Helper()
	return &table{Match: rules.NewMatch(terms(game, players, settings)), t: t}
}

// deal starts the next round from hands, and leaves the lead to the rules.
func (g *table) deal(hands ...string) {
	g.t.Helper()
	var err error
	if g.events, err = g.Start(dealOf(hands...)); err != nil {
		g.t.Fatal(err)
	}
}

func (g *table) play(moves string) {
	g.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		var err error
		if g.events, err = g.Play(move(text)); err != nil {
			g.t.Fatalf("%s is refused: %v", text, err)
		}
	}
}

// offers holds that a seat is to move, and has exactly these moves.
func (g *table) offers(seat int, moves string) {
	g.t.Helper()
	g.isTurnOf(seat)
	var got []string
	for _, m := range g.Legal() {
		got = append(got, m.String())
	}
	equal(g.t, "the legal moves", slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(moves)))
}

func (g *table) isTurnOf(seat int) {
	g.t.Helper()
	equal(g.t, "the seat to move", g.Turn().Number(), seat)
}

// refuses holds that a move is refused with a type of refusal and in these words.
func (g *table) refuses(text string, kind rules.Refusal, words string) {
	g.t.Helper()
	_, err := g.Play(move(text))
	if reflect.TypeOf(err) != reflect.TypeOf(kind) || !strings.Contains(err.Error(), words) {
		g.t.Fatalf("%s gets %T (%v), want %T (%s)", text, err, err, kind, words)
	}
}

// caused holds that the last move or deal brought an event.
func (g *table) caused(want rules.Event) {
	g.t.Helper()
	if !slices.ContainsFunc(g.events, func(e rules.Event) bool { return reflect.DeepEqual(e, want) }) {
		g.t.Fatalf("no %T%+v among %+v", want, want, g.events)
	}
}

// ended holds how the round ended, who won it (0 for nobody), and the totals.
func (g *table) ended(ending rules.Ending, winner int, totals ...int) {
	g.t.Helper()
	if g.Status() == rules.Playing {
		g.t.Fatalf("the round goes on, with %v for %s", g.Legal(), g.Turn())
	}
	result := g.Results()[len(g.Results())-1]
	equal(g.t, "the ending", result.Ending, ending)
	equal(g.t, "the round's winner", result.Winner.Number(), winner)
	equal(g.t, "the totals", result.Totals, totals)
}

// lists holds the items of the last round's result.
func (g *table) lists(items ...rules.Item) {
	g.t.Helper()
	equal(g.t, "the items", g.Results()[len(g.Results())-1].Items, items)
}

// totals holds the match totals, in the middle of a round or after it.
func (g *table) totals(want ...int) {
	g.t.Helper()
	equal(g.t, "the totals", totalsOf(g.Table()), want)
}

func totalsOf(t *rules.Table) []int {
	var totals []int
	for seat := range t.Options().Seats() {
		totals = append(totals, t.Total(seat))
	}
	return totals
}

func item(cause rules.Cause, seat rules.Seat, points int, terms ...int) rules.Item {
	return rules.Item{Cause: cause, Seat: seat, Points: points, Terms: terms}
}

// wonBy holds that these seats have won the match; with none, that it goes on.
func (g *table) wonBy(seats ...int) {
	g.t.Helper()
	var got []int
	for _, seat := range g.Table().Winners() {
		got = append(got, seat.Number())
	}
	equal(g.t, "the match's winners", got, seats)
	equal(g.t, "the match being over", g.Status() == rules.MatchOver, len(seats) > 0)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// fails holds that err is of type E and has these words, and returns it.
func fails[E error](t *testing.T, err error, words string) E {
	t.Helper()
	typed, ok := errors.AsType[E](err)
	if !ok || !strings.Contains(err.Error(), words) {
		t.Fatalf("got the error %T (%v), want %T (%s)", err, err, typed, words)
	}
	return typed
}

// must unwraps a value that a test has spelled out itself.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parseAll[T any](text string, parse func(string) (T, error)) []T {
	var values []T
	for word := range strings.FieldsSeq(text) {
		values = append(values, must(parse(word)))
	}
	return values
}

func move(text string) rules.Move          { return must(rules.ParseMove(text)) }
func cell(text string) rules.Cell          { return move(text).Cell() }
func tile(text string) rules.Tile          { return must(rules.ParseTile(text)) }
func tiles(text string) []rules.Tile       { return parseAll(text, rules.ParseTile) }
func tileSet(text string) rules.TileSet    { return rules.NewTileSet(tiles(text)...) }
func settings(text string) []rules.Setting { return parseAll(text, rules.ParseSetting) }

func terms(game *rules.Game, players int, text string) *rules.Options {
	return must(rules.NewOptions(game, players, settings(text)...))
}

func dealOf(hands ...string) rules.Deal {
	d := rules.Deal{Lead: rules.NoSeat}
	for _, hand := range hands {
		d.Hands = append(d.Hands, tiles(hand))
	}
	return d
}
