package rules

import (
	"fmt"
	"slices"
)

// A Report is what the players say at the end of a round with real tiles. Give
// NoSeat for a seat that nobody has named: [Tally.EndRound] asks if it matters.
type Report struct {
	// Blocked says that nobody went out. Games with [TraitPairs] or
	// [TraitElimination] ignore it.
	Blocked bool
	// By is who went out or was left standing; in a blocked round, who laid the
	// last tile.
	By Seat
	// Starter is who started, if that is not [Opening.Seat].
	Starter Seat
	// Seats has one entry for each seat. With [TraitElimination] it is ignored.
	Seats []SeatReport
}

// A SeatReport is one player's part of a [Report].
type SeatReport struct {
	// Tiles are those left in the hand; with [TraitPairs], those taken.
	Tiles TileSet
	// Total stands in for Tiles when that is empty. It is what the hand costs, the
	// price of 0-0 included; with [TraitPairs], the number of tiles taken.
	Total int
	// Bonuses names one of [Options.Bonuses] for each time that it was earned.
	Bonuses []Cause
}

// A ReportPart names a part of a [Report].
type ReportPart uint8

// The parts of a report that can be wrong or missing.
const (
	ReportSeats   ReportPart = iota // their number, or their totals taken together
	ReportBy                        // who went out, closed or was left standing
	ReportStarter                   // who started
	ReportTiles                     // a seat's tiles
	ReportTotal                     // a seat's total
	ReportBonuses                   // a seat's bonuses
)

// A ReportError says which part of a [Report] to ask for, or to ask for again.
type ReportError struct {
	Part    ReportPart
	Seat    Seat // whose tiles, total or bonuses; otherwise NoSeat
	problem string
}

func (e *ReportError) Error() string { return e.problem }

func reportError(part ReportPart, seat Seat, problem string) error {
	return &ReportError{Part: part, Seat: seat, problem: problem}
}

func (o *Options) seated(seat Seat) bool { return seat >= 0 && int(seat) < o.players }

func (o *Options) noSuchSeat(seat Seat) string {
	return fmt.Sprintf("the seats run from 1 to %d, not to %d", o.players, seat.Number())
}

// read checks a report, sets the round as it must have ended, and returns how.
func (a *account) read(report Report) (Ending, error) {
	o, ending := a.opts, WentOut
	switch {
	case o.Has(TraitPairs):
		ending = NoPairsLeft
	case o.Has(TraitElimination):
		ending, report.Seats = LastStanding, make([]SeatReport, o.players)
	case report.Blocked:
		ending = Blocked
	}
	switch {
	case report.By != NoSeat && !o.seated(report.By):
		return 0, reportError(ReportBy, NoSeat, o.noSuchSeat(report.By))
	case report.Starter != NoSeat && !o.seated(report.Starter):
		return 0, reportError(ReportStarter, NoSeat, o.noSuchSeat(report.Starter))
	case len(report.Seats) != o.players:
		return 0, reportError(ReportSeats, NoSeat, fmt.Sprintf("there must be an entry for each of the %d seats, not %d", o.players, len(report.Seats)))
	}
	a.turn, a.closer = report.By, report.By
	if report.Starter != NoSeat {
		a.starter = report.Starter
	}
	if err := a.readHands(report.Seats); err != nil {
		return 0, err
	}
	if err := a.readBonuses(ending, report.Seats); err != nil {
		return 0, err
	}
	return ending, a.lacks(ending)
}

// readHands takes each seat's tiles, or failing them its total.
func (a *account) readHands(seats []SeatReport) error {
	o, rest := a.opts, a.opts.tiles
	measure, unit := o.HandCost, "pips"
	if o.Has(TraitPairs) {
		measure, unit = TileSet.Len, "tiles"
	}
	engine, hasEngine := o.engine(a.round)
	sum, most := 0, measure(o.tiles)
	for seat := range o.Seats() {
		tiles, total := seats[seat].Tiles, seats[seat].Total
		for tile := range tiles.All() {
			switch {
			case !o.tiles.Has(tile):
				return reportError(ReportTiles, seat, fmt.Sprintf("%s is not in a double-%d set", tile, o.set))
			case hasEngine && tile == engine:
				return reportError(ReportTiles, seat, fmt.Sprintf("%s is this round's engine, so nobody can hold it", tile))
			case !rest.Has(tile):
				return reportError(ReportTiles, seat, fmt.Sprintf("%s is named twice, and the set has one", tile))
			}
			rest = rest.Without(tile)
		}
		if !tiles.IsEmpty() {
			total = measure(tiles)
		}
		switch {
		case total < 0 || total > most:
			return reportError(ReportTotal, seat, fmt.Sprintf("a total must be from 0 to %d, not %d", most, total))
		case !o.Has(TraitPairs):
			a.left[seat] = total
		case total%2 != 0:
			return reportError(ReportTotal, seat, fmt.Sprintf("tiles are taken in pairs, so nobody can have %d", total))
		default:
			a.held[seat], a.left[seat] = uint8(total), o.HandCost(tiles)
		}
		a.hands[seat], sum = tiles, sum+total
	}
	if sum > most {
		return reportError(ReportSeats, NoSeat, fmt.Sprintf("that comes to %d %s, and the whole set has %d", sum, unit, most))
	}
	return nil
}

// readBonuses checks that each bonus could have been earned. A first pass shows
// who started.
func (a *account) readBonuses(ending Ending, seats []SeatReport) error {
	for seat := range a.opts.Seats() {
		var first, passes, out int
		for _, cause := range seats[seat].Bonuses {
			switch {
			case !slices.Contains(a.opts.Bonuses(), cause):
				return reportError(ReportBonuses, seat, "this table does not play that bonus")
			case cause == CauseAllPass:
				passes++
			case cause == CauseCapicua || cause == CauseChuchazo:
				out++
			default:
				first++
			}
		}
		if first > 0 && a.starter == NoSeat {
			a.starter = seat
		}
		switch {
		case first > 1 || first == 1 && seat != a.starter:
			return reportError(ReportBonuses, seat, "only the starter earns the bonus for a first pass, and only once")
		case out > 1 || out == 1 && (ending != WentOut || a.turn != seat && a.turn != NoSeat):
			return reportError(ReportBonuses, seat, "only the player who went out earns a bonus for the last tile, and only one")
		case passes >= a.opts.hand && passes > 0:
			return reportError(ReportBonuses, seat, fmt.Sprintf("everyone cannot pass %d times for a hand of %d", passes, a.opts.hand))
		}
	}
	return nil
}

// lacks asks for whatever else it takes to find the winner.
func (a *account) lacks(ending Ending) error {
	switch {
	case ending == LastStanding && a.turn == NoSeat:
		return reportError(ReportBy, NoSeat, "say who was left standing")
	case ending == WentOut && a.turn == NoSeat:
		return reportError(ReportBy, NoSeat, "say who went out, or that the round was blocked")
	case ending == WentOut && (a.left[a.turn] > 0 || !a.hands[a.turn].IsEmpty()):
		return reportError(ReportTotal, a.turn, "the player who went out has no tiles left")
	case ending != Blocked:
		return nil
	case a.opts.lock == lockCloser && a.closer == NoSeat:
		return reportError(ReportBy, NoSeat, "say who laid the last tile: the block is between them and the next player")
	case a.opts.lock == lockCloser:
		return nil
	}
	seats, tied := a.lightest()
	if tied && a.opts.tie == tieStarter && a.starter == NoSeat {
		return reportError(ReportStarter, NoSeat, "say who started: the tie goes to the first in play from them")
	}
	for seat := range a.opts.Seats() {
		if tied && a.opts.tie == tieTile && seats.has(seat) && a.hands[seat].IsEmpty() {
			return reportError(ReportTiles, seat, "name the tiles of this hand: the tie goes to the lightest tile")
		}
	}
	return nil
}
