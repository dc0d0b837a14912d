package exact

import (
	"math/bits"
	"strconv"

	"dominoes/rules"
)

// A payout is what the winner of a round on a line scores.
type payout struct {
	perLoserPip, perOwnPip, fixed int16
	capicua, chuchazo             int16
	// The most that a win can bring, for each of the winner's pips and whatever the pips.
	mostPerOwnPip, mostFixed int16
}

func payoutOf(o *rules.Options) payout {
	bonus := func(name rules.OptionName) int16 {
		points, _ := strconv.ParseInt(o.Value(name), 10, 16) // The engine wrote it.
		return int16(points)
	}
	y := payout{perLoserPip: 1, capicua: bonus(rules.OptionCapicua), chuchazo: bonus(rules.OptionChuchazo)}
	switch o.Value(rules.OptionScore) {
	case "all":
		y.perOwnPip = 1
	case "difference":
		y.perOwnPip = -1 // On a [Line] the winner never has more pips, so this stays above 0.
	case "round":
		y.perLoserPip, y.fixed = 0, 1
	}
	y.mostPerOwnPip, y.mostFixed = max(y.perOwnPip, 0), y.fixed+max(y.capicua, y.chuchazo)
	return y
}

// win returns the points of a winner who is left with some pips, before any bonus.
func (y *payout) win(own, loser int16) int16 { return y.perLoserPip*loser + y.perOwnPip*own + y.fixed }

// bounds returns the least and the most that a position can be worth.
func (y *payout) bounds(p position) (low, high int16) {
	return -y.perLoserPip*p.myPips - y.mostPerOwnPip*p.theirPips - y.mostFixed,
		y.perLoserPip*p.theirPips + y.mostPerOwnPip*p.myPips + y.mostFixed
}

// goingOut returns the value of a position to a player whose one tile fits.
func (y *payout) goingOut(p position) int16 {
	return y.win(0, p.theirPips) + y.bonus(rules.Tile(bits.TrailingZeros64(uint64(p.mine))), p.a, p.b)
}

// bonus returns what going out with a tile adds, between two open ends.
func (y *payout) bonus(tile rules.Tile, a, b uint8) int16 {
	switch {
	case tile.Pips() == 0:
		return y.chuchazo
	case a != b && tile == rules.NewTile(int(a), int(b)):
		return y.capicua
	default:
		return 0
	}
}

// blocked returns the value of a position in which nobody can play.
func (y *payout) blocked(p position) int16 {
	switch {
	case p.myPips < p.theirPips:
		return y.win(p.myPips, p.theirPips)
	case p.myPips > p.theirPips:
		return -y.win(p.theirPips, p.myPips)
	default:
		return 0
	}
}
