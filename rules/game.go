package rules

import (
	"cmp"
	"slices"
)

// A Shape is the form that a game's tiles take on the table.
type Shape uint8

// The shapes of table. Each names the part of a [Table] that its games use.
const (
	ShapeLayout Shape = iota // a line or a tree: [Table.Layout]
	ShapeTrains              // trains from an engine: [Table.Trains]
	ShapeTower               // tiles stacked on a board: [Table.Tower]
	ShapeGrid                // tiles face down in rows: [Table.Grid]
)

// A Game describes one of the games. Menus, flags and help are built from it.
type Game struct {
	place        int // in the list of games
	name         string
	title        string
	pitch        string
	minSeats     int
	maxSeats     int
	usualSeats   int
	lowestWins   bool
	traits       []Trait
	options      []Option
	defaults     func(players int) house
	common       func(players int, chosen *house) []Setting
	commonPreset *Preset // made from common
	variant      variant
	scoring      Scoring // of a round that ends in the usual way
	winsMidPlay  bool    // a play that reaches the target ends the match at once
}

// A variant is the part of a game that is code. Each shape of table provides
// all but apply, and a game embeds its shape's. The methods take pointers, which
// spares a search a wrapper on every call.
type variant interface {
	shape() Shape
	// setUp readies the table of a round that has just been dealt.
	setUp(r *Round)
	// moves appends what a player holding hand may do now.
	moves(t *Table, hand TileSet, moves []Move) []Move
	// check says why m is not among moves. It reasons from the rules rather than
	// from that list, so that tests can hold each to the other.
	check(t *Table, hand TileSet, m Move) Refusal
	// wanted returns the numbers that the player to move could play on.
	wanted(t *Table) Numbers
	// gain returns what a legal move scores on the spot.
	gain(t *Table, m Move) int
	// apply makes a legal move.
	apply(r *Round, m Move)
}

// plain is embedded by every shape, for the parts of a variant that most games
// leave empty.
type plain struct{}

func (*plain) wanted(*Table) Numbers { return 0 }
func (*plain) gain(*Table, Move) int { return 0 }

var games []*Game

// register adds a game to those that [Games] lists.
func register(g *Game) *Game {
	g.commonPreset = &Preset{
		name: "common", title: "Common", pitch: "What most tables play.",
		game: g, usualSeats: g.usualSeats, settings: g.common,
	}
	games = append(games, g)
	slices.SortFunc(games, func(a, b *Game) int { return cmp.Compare(a.place, b.place) })
	return g
}

// Games returns every game, in the order of a menu.
func Games() []*Game { return slices.Clone(games) }

// GameNamed returns the game whose [Game.Name] is name.
func GameNamed(name string) (*Game, bool) {
	for _, g := range games {
		if g.name == name {
			return g, true
		}
	}
	return nil, false
}

// Name returns the game's name in commands and records, like "five-up".
func (g *Game) Name() string { return g.name }

// String returns the game's name as people write it, like "Five-Up".
func (g *Game) String() string { return g.title }

// Pitch says in one line what the game is like.
func (g *Game) Pitch() string { return g.pitch }

// Players returns the fewest and the most players that the game takes.
func (g *Game) Players() (fewest, most int) { return g.minSeats, g.maxSeats }

// UsualPlayers returns the size of table to offer first.
func (g *Game) UsualPlayers() int { return g.usualSeats }

// PlayersFor returns the size of table to offer with some settings, when nobody
// has named the players: four with teams=yes, and otherwise the usual number.
func (g *Game) PlayersFor(settings ...Setting) int { return g.seatsFor(g.usualSeats, settings) }

func (g *Game) seatsFor(usual int, settings []Setting) int {
	if g.sketch(usual, settings).teams {
		return teamSeats
	}
	return usual
}

// Shape returns the form of the game's table.
func (g *Game) Shape() Shape { return g.variant.shape() }

// LowestWins reports whether points are penalties.
func (g *Game) LowestWins() bool { return g.lowestWins }

// Options returns the rules that a table may change.
func (g *Game) Options() []Option { return slices.Clone(g.options) }

// Common returns the settings that most tables play by, followed by chosen,
// which override them. Pass the result to [NewOptions].
func (g *Game) Common(players int, chosen ...Setting) []Setting {
	return g.commonPreset.Settings(players, chosen...)
}

// sketch returns the house rules that some settings ask for, unchecked.
func (g *Game) sketch(players int, settings []Setting) house {
	h := g.defaults(max(players, g.minSeats))
	for _, s := range settings {
		_ = g.set(&h, s) // NewOptions reports a bad setting.
	}
	return h
}
