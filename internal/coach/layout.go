package coach

import (
	"fmt"

	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about a line or a tree of tiles.

// covered returns the number that a play is laid against; for a lead, none.
func (o *outcome) covered() rules.Numbers {
	if o.move.Kind() == rules.KindLead {
		return 0
	}
	return o.move.Tile().Numbers() & o.move.Onto().Numbers()
}

// opened returns the numbers of the tile that the next player may play on.
func (o *outcome) opened() rules.Numbers {
	var numbers rules.Numbers
	for end := range o.after.Layout().Ends() {
		if end.Tile == o.move.Tile() {
			numbers |= 1 << end.Number
		}
	}
	return numbers & o.after.Wanted()
}

// scores says that a play earns points for the count.
type scores struct {
	points int
	count  int // the sum of the ends that earns them
}

func findScores(o *outcome) fact {
	f := scores{points: o.view.Gain(o.move)}
	counted, ok := findEvent[rules.Counted](o)
	if !ok || f.points <= 0 {
		return nil
	}
	for _, term := range counted.Terms {
		f.count += term
	}
	return f
}

func (f scores) strength() int { return f.points }

func (f scores) clause(words.Cast) string {
	return fmt.Sprintf("scores %d with a count of %d", f.points, f.count)
}

// limitsScore gives the most that the next player's tile can score for the count.
type limitsScore struct {
	seat rules.Seat
	most int
}

func findLimitsScore(o *outcome) fact {
	next, ok := o.nextOpponent()
	if !ok || !o.opts.Has(rules.TraitCount) {
		return nil
	}
	tiles := o.couldHold(next)
	if o.after.MayDraw() {
		tiles = o.unseen
	}
	f := limitsScore{seat: next}
	for _, m := range o.plays(tiles) {
		f.most = max(f.most, o.after.Gain(m))
	}
	return f
}

func (f limitsScore) strength() int { return -f.most }

func (f limitsScore) clause(c words.Cast) string {
	if f.most == 0 {
		return fmt.Sprintf("leaves %s no scoring reply", c.Name(f.seat))
	}
	return fmt.Sprintf("holds %s's reply to %s at most", c.Name(f.seat), words.Count(f.most, "point"))
}

// deadEnd says that the layout can never be extended, or its foot never finished.
type deadEnd struct {
	yesOrNo
	foot  bool
	cost  int        // of the hand that is kept
	rival rules.Seat // the only one whose hand it is compared with, or NoSeat
	alone bool       // a partner's pips are not added to it
}

func findDeadEnd(o *outcome) fact {
	_, stuck := findEvent[rules.FootStuck](o)
	if !stuck && !o.after.Unplayed().Showing(o.after.Wanted()).IsEmpty() {
		return nil
	}
	f := deadEnd{foot: stuck, cost: o.opts.HandCost(o.kept), rival: rules.NoSeat}
	switch o.opts.Value(rules.OptionLock) {
	case "closer":
		f.rival = o.after.Turn()
	case "hand":
		f.alone = o.opts.Teams()
	}
	return f
}

func (f deadEnd) clause(c words.Cast) string {
	switch {
	case f.foot:
		return fmt.Sprintf("opens a foot that cannot be finished while your hand counts %d", f.cost)
	case f.rival != rules.NoSeat:
		return fmt.Sprintf("blocks the round while your hand counts %d, against only %s's", f.cost, c.Name(f.rival))
	case f.alone:
		return fmt.Sprintf("blocks the round, which the lightest hand wins, while yours counts %d", f.cost)
	default:
		return fmt.Sprintf("blocks the round while your hand counts %d", f.cost)
	}
}

// opensLackedNumber says that a play leaves open a number which an opponent lacks.
type opensLackedNumber struct {
	yesOrNo
	seat   rules.Seat
	number int
}

func findOpensLackedNumber(o *outcome) fact {
	for _, seat := range o.others() {
		for number := range o.opened().All() {
			if !o.opts.Allied(seat, o.me) && o.couldHold(seat).Suit(number).IsEmpty() {
				return opensLackedNumber{seat: seat, number: number}
			}
		}
	}
	return nil
}

func (f opensLackedNumber) clause(c words.Cast) string {
	return fmt.Sprintf("makes life hard for %s, who has no %s", c.Name(f.seat), words.Suit(f.number))
}

// shieldsPartner says that a play covers a number which the player's partner
// lacks, with one that they may have.
type shieldsPartner struct {
	yesOrNo
	seat   rules.Seat
	number int
}

func findShieldsPartner(o *outcome) fact {
	for _, seat := range o.others() {
		if o.opts.Allied(seat, o.me) && !o.couldHold(seat).Showing(o.opened()).IsEmpty() {
			for number := range (o.covered() & o.lacks[seat]).All() {
				return shieldsPartner{seat: seat, number: number}
			}
		}
	}
	return nil
}

func (f shieldsPartner) clause(c words.Cast) string {
	return fmt.Sprintf("helps your partner %s, who has no %s", c.Name(f.seat), words.Suit(f.number))
}

// opensSuit says that a play leaves open a number in which the player is strong.
type opensSuit struct {
	number int
	held   int
	left   int  // off the table, those held included
	foot   bool // the tile is a double that opens a foot
}

func findOpensSuit(o *outcome) fact {
	var best fact
	_, foot := findEvent[rules.FootOpened](o)
	for number := range o.opened().All() {
		f := opensSuit{number, o.kept.Suit(number).Len(), o.after.Unplayed().Suit(number).Len(), foot}
		if f.isStrong() && f.strength() > strengthOf(best) {
			best = f
		}
	}
	return best
}

// isStrong reports whether the player holds several of the tiles, or half of them.
func (f opensSuit) isStrong() bool { return f.held > 1 || f.held == 1 && f.left <= 2 }

// strength is the player's share of the number, in hundredths.
func (f opensSuit) strength() int { return 100 * f.held / f.left }

func (f opensSuit) clause(words.Cast) string {
	opens := "leaves an end"
	if f.foot {
		opens = "opens a foot"
	}
	if f.held == f.left {
		return fmt.Sprintf("%s for %s, which only you hold", opens, words.Suit(f.number))
	}
	return fmt.Sprintf("%s for %s, where you hold %d of the %d left", opens, words.Suit(f.number), f.held, f.left)
}

// keepsPlays says how many of the tiles that are kept match an open end.
type keepsPlays struct{ tiles int }

func findKeepsPlays(o *outcome) fact {
	var open rules.Numbers
	for end := range o.after.Layout().Ends() {
		open |= 1 << end.Number
	}
	if tiles := o.kept.Showing(open).Len(); tiles > 0 {
		return keepsPlays{tiles}
	}
	return nil
}

func (f keepsPlays) strength() int { return f.tiles }

func (f keepsPlays) clause(words.Cast) string {
	return fmt.Sprintf("leaves you %s to fit the ends", words.Count(f.tiles, "tile"))
}
