package coach

import (
	"fmt"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about bonuses, and hold only at a table that plays them.

// bonuses returns those that a move is sure to earn on the spot.
func (o *outcome) bonuses() (earned []rules.BonusEarned) {
	for _, event := range o.events {
		if e, ok := event.(rules.BonusEarned); ok {
			earned = append(earned, e)
		}
	}
	return earned
}

// earnings words some bonuses, like "25 for a capicúa".
func earnings(bonuses []rules.BonusEarned) (text string) {
	for i, b := range bonuses {
		if i > 0 {
			text += " and "
		}
		text += fmt.Sprintf("%d for %s", b.Points, words.Bonus(b.Cause))
	}
	return text
}

// earnsBonus says that a play earns bonuses on the spot.
type earnsBonus struct {
	yesOrNo
	bonuses []rules.BonusEarned
}

func findEarnsBonus(o *outcome) fact {
	if bonuses := o.bonuses(); bonuses != nil {
		return earnsBonus{bonuses: bonuses}
	}
	return nil
}

func (f earnsBonus) clause(words.Cast) string { return "earns " + earnings(f.bonuses) }

// invitesFirstPass says what a lead earns if the next player cannot follow it.
type invitesFirstPass struct {
	seat   rules.Seat
	points int
	fit    int // of the tiles that they could hold
}

func findInvitesFirstPass(o *outcome) fact {
	cause := rules.CauseFirstPassTwice
	if o.move.Tile().IsDouble() {
		cause = rules.CauseFirstPass
	}
	next, points := o.after.Turn(), bot.Bonus(o.opts, cause)
	if o.move.Kind() != rules.KindLead || points == 0 {
		return nil
	}
	fit := o.countPlayable(o.couldHold(next))
	if o.couldHold(next).Len()-fit < o.after.Held(next) {
		return nil // Too few tiles miss to make a hand.
	}
	return invitesFirstPass{next, points, fit}
}

func (f invitesFirstPass) strength() int { return -f.fit }

func (f invitesFirstPass) clause(c words.Cast) string {
	earns := fmt.Sprintf("earns %d for %s", f.points, words.Bonus(rules.CauseFirstPass))
	switch f.fit {
	case 0:
		return fmt.Sprintf("%s, as %s cannot follow it", earns, c.Name(f.seat))
	case 1:
		return fmt.Sprintf("%s unless %s holds the one tile that fits", earns, c.Name(f.seat))
	default:
		return fmt.Sprintf("%s unless %s holds one of %d tiles", earns, c.Name(f.seat), f.fit)
	}
}

// forcesAllPass says that nobody else can follow a play, and the player can.
type forcesAllPass struct {
	yesOrNo
	points int
}

func findForcesAllPass(o *outcome) fact {
	points := bot.Bonus(o.opts, rules.CauseAllPass)
	if points == 0 || o.countPlayable(o.kept) == 0 {
		return nil
	}
	for _, seat := range o.others() {
		if o.countPlayable(o.couldHold(seat)) > 0 {
			return nil
		}
	}
	return forcesAllPass{points: points}
}

func (f forcesAllPass) clause(words.Cast) string {
	return fmt.Sprintf("makes everyone pass, so your next tile earns a bonus of %d", f.points)
}

// keepsChuchazo says that the double blank stays in a hand that is nearly out.
type keepsChuchazo struct {
	yesOrNo
	points int
}

func findKeepsChuchazo(o *outcome) fact {
	const nearlyOut = 3 // tiles; with more, going out with any one of them is a long way off
	points := bot.Bonus(o.opts, rules.CauseChuchazo)
	stranded := o.after.Unplayed().Suit(0).Len() == 1 && !o.after.Wanted().Has(0)
	if points == 0 || !o.kept.Has(rules.NewTile(0, 0)) || o.kept.Len() > nearlyOut || stranded {
		return nil
	}
	return keepsChuchazo{points: points}
}

func (f keepsChuchazo) clause(words.Cast) string {
	return fmt.Sprintf("keeps the 0-0, %s worth %d if you go out with it", words.Bonus(rules.CauseChuchazo), f.points)
}

// setsUpCapicua says that the player's last tile has the numbers of both ends.
type setsUpCapicua struct {
	yesOrNo
	tile   rules.Tile
	points int
}

func findSetsUpCapicua(o *outcome) fact {
	points := bot.Bonus(o.opts, rules.CauseCapicua)
	for tile := range o.kept.All() {
		if points > 0 && o.kept.Len() == 1 && !tile.IsDouble() && tile.Numbers() == o.after.Wanted() {
			return setsUpCapicua{tile: tile, points: points}
		}
	}
	return nil
}

func (f setsUpCapicua) clause(words.Cast) string {
	return fmt.Sprintf("sets your %s up for %s, worth %d if the ends stay", f.tile, words.Bonus(rules.CauseCapicua), f.points)
}

// deniesBonus says that the next player, who has one tile, cannot go out with a bonus
// at once.
type deniesBonus struct {
	yesOrNo
	seat  rules.Seat
	cause rules.Cause
}

func findDeniesCapicua(o *outcome) fact {
	return o.denies(rules.CauseCapicua, func(t rules.Tile) bool { return !t.IsDouble() })
}

func findDeniesChuchazo(o *outcome) fact {
	return o.denies(rules.CauseChuchazo, func(t rules.Tile) bool { return t.Pips() == 0 })
}

// denies finds whether the next player could hold a tile of the kind that a bonus
// needs, and can earn it with none of them.
func (o *outcome) denies(cause rules.Cause, needs func(rules.Tile) bool) fact {
	next, ok := o.nextOpponent()
	if !ok || o.after.Held(next) != 1 || bot.Bonus(o.opts, cause) == 0 {
		return nil
	}
	var tiles rules.TileSet
	for tile := range o.couldHold(next).All() {
		if needs(tile) {
			tiles = tiles.With(tile)
		}
	}
	if tiles.IsEmpty() || slices.ContainsFunc(o.plays(tiles), func(m rules.Move) bool { return o.after.Gain(m) > 0 }) {
		return nil
	}
	return deniesBonus{seat: next, cause: cause}
}

func (f deniesBonus) clause(c words.Cast) string {
	return fmt.Sprintf("stops %s from replying with %s", c.Name(f.seat), words.Bonus(f.cause))
}
