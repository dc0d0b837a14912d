package rules

import (
	"fmt"
	"iter"
	"slices"
)

// Options are the terms of a match: a game, a number of players and a value for
// every option. They never change, and may be shared between goroutines.
type Options struct {
	house
	game    *Game
	variant variant
	players int
	tiles   TileSet
	box     []Tile // the tiles in ascending order
}

// teamSeats is the size of a table with partners.
const teamSeats = 4

// A SetupError says why a match cannot be set up as asked.
type SetupError struct {
	// Option is the option at fault, or "" when it is the number of players.
	Option  OptionName
	problem string
}

func (e *SetupError) Error() string { return e.problem }

func setupError(option OptionName, problem string) error {
	return &SetupError{Option: option, problem: problem}
}

// NewOptions settles the terms of a match. Options that no setting names keep
// their defaults, and one named twice takes its last value. Its errors are of
// type [*SetupError].
func NewOptions(game *Game, players int, settings ...Setting) (*Options, error) {
	if players < game.minSeats || players > game.maxSeats {
		return nil, setupError("", fmt.Sprintf("%s is for %d to %d players, not %d", game, game.minSeats, game.maxSeats, players))
	}
	o := &Options{house: game.defaults(players), game: game, variant: game.variant, players: players}
	for i, s := range settings {
		if named(settings[i+1:], s.Name) {
			continue
		}
		if err := game.set(&o.house, s); err != nil {
			return nil, err
		}
	}
	switch {
	case o.teams && players != teamSeats:
		return nil, setupError(OptionTeams, fmt.Sprintf("teams=yes needs four players, not %d", players))
	case o.total > 2*o.set:
		return nil, setupError(OptionTotal, fmt.Sprintf("total=%d needs set=%d", o.total, o.total/2))
	case o.descending && named(settings, OptionTarget):
		return nil, setupError(OptionTarget, "target does not go with engine=descending, where the match ends after the 0-0 round")
	case o.undealt() < 0:
		return nil, o.cannotDeal()
	}
	if o.Bonuses() != nil {
		o.variant = &bonusLine{}
	}
	for t := range NewTile(o.set, o.set) + 1 {
		o.box = append(o.box, t)
		if o.twoSets {
			o.box = append(o.box, t)
		}
	}
	o.tiles = NewTileSet(o.box...)
	return o, nil
}

func named(settings []Setting, name OptionName) bool {
	return slices.ContainsFunc(settings, func(s Setting) bool { return s.Name == name })
}

func (g *Game) option(name OptionName) (Option, bool) {
	i := slices.IndexFunc(g.options, func(o Option) bool { return o.name == name })
	if i < 0 {
		return Option{}, false
	}
	return g.options[i], true
}

// set changes one of the game's options in h.
func (g *Game) set(h *house, s Setting) error {
	option, ok := g.option(s.Name)
	if !ok {
		names := make([]string, len(g.options))
		for i, o := range g.options {
			names[i] = string(o.name)
		}
		return setupError(s.Name, fmt.Sprintf("%s has no option %.40q: it has %s", g, s.Name, list(names, "and")))
	}
	if !option.set(h, s.Value) {
		return setupError(s.Name, fmt.Sprintf("%s must be %s in %s, not %.40q", s.Name, option.allowed(), g, s.Value))
	}
	return nil
}

// cannotDeal explains that the hands need more tiles than there are, and names
// a hand size and, if there is one, a set that would work.
func (o *Options) cannotDeal() error {
	need := o.players * o.hand
	ways := []string{fmt.Sprintf("hand=%d", o.dealable()/o.players)}
	sets, _ := o.game.option(OptionSet)
	for _, set := range sets.choices {
		if larger := o.house; sets.set(&larger, set) && larger.dealable() >= need {
			ways = append(ways, "set="+set)
			break
		}
	}
	return setupError(OptionHand, fmt.Sprintf("%d players with %d tiles each need %d tiles, and there are %d: try %s",
		o.players, o.hand, need, o.dealable(), list(ways, "or")))
}

// Game returns the game being played.
func (o *Options) Game() *Game { return o.game }

// Players returns the number of seats.
func (o *Options) Players() int { return o.players }

// Seats yields every seat in order.
func (o *Options) Seats() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for seat := range Seat(o.players) {
			if !yield(seat) {
				return
			}
		}
	}
}

// Value returns an option's value as a [Setting] spells it, or "" if the game
// has no such option.
func (o *Options) Value(name OptionName) string {
	option, ok := o.game.option(name)
	if !ok {
		return ""
	}
	return option.get(&o.house)
}

// Changed returns the settings that differ from the game's defaults. Given to
// [NewOptions], they make the same terms again.
func (o *Options) Changed() []Setting {
	var changed []Setting
	defaults := o.game.defaults(o.players)
	for _, option := range o.game.options {
		if value := option.get(&o.house); value != option.get(&defaults) {
			changed = append(changed, Setting{option.name, value})
		}
	}
	return changed
}

// Target returns the total that ends the match, or 0 if no total does.
func (o *Options) Target() int {
	if o.descending {
		return 0
	}
	return o.target
}

// LastRound returns the round after which the match ends whatever the totals,
// or 0 if there is none.
func (o *Options) LastRound() int {
	if o.descending && (o.rounds == 0 || o.rounds > o.set) {
		return o.set + 1
	}
	return o.rounds
}

// HandSize returns the number of tiles dealt to each player.
func (o *Options) HandSize() int { return o.hand }

// undealt returns the number of tiles that a deal leaves in the boneyard.
func (o *Options) undealt() int { return o.dealable() - o.players*o.hand }

// Highest returns the highest number on a tile: 6 for a double-six set.
func (o *Options) Highest() int { return o.set }

// Tiles returns every tile in play.
func (o *Options) Tiles() TileSet { return o.tiles }

// Teams reports whether the players are in partnerships.
func (o *Options) Teams() bool { return o.teams }

// Allied reports whether two seats share their points: they are the same seat,
// or partners.
func (o *Options) Allied(a, b Seat) bool { return a == b || o.teams && a%2 == b%2 }

// sides returns the number of sides. Each has one of the first seats.
func (o *Options) sides() int {
	if o.teams {
		return 2
	}
	return o.players
}

// PairTotal returns the pips that make a pair, or 0 in a game without pairs.
func (o *Options) PairTotal() int { return o.total }

// PointsPerFive returns what each five of a count scores, or 0 in a game without
// [TraitCount].
func (o *Options) PointsPerFive() int { return o.perFive }

// Cost returns what a tile counts for when it is left in a hand.
func (o *Options) Cost(t Tile) int {
	if t == doubleBlank {
		return o.doubleBlank
	}
	return t.Pips()
}

// HandCost returns the sum of [Options.Cost] over a hand.
func (o *Options) HandCost(hand TileSet) int {
	if o.doubleBlank > 0 && hand.Has(doubleBlank) {
		return hand.Pips() + o.doubleBlank
	}
	return hand.Pips()
}

const doubleBlank Tile = 0
