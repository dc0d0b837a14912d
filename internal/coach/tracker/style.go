package tracker

import (
	"math"

	"dominoes/rules"
)

// A style is a way of choosing among the tiles that fit. Each figure is the log of how
// much likelier a tile is to be laid, for one more of something.
type style struct {
	share  float64 // of players, before any move is seen
	pip    float64
	double float64
	point  float64 // scored on the spot, for each five of the count
	blank  float64 // on a tower, where they are wild
	places float64 // for each factor of e in the number of places for it
}

// Nobody is assumed to play in one way: each hand is weighed under all of these.
var styles = [...]style{
	{share: 0.55, pip: 0.1, double: 1.2, point: 0.8, blank: -1.5, places: 0.5}, // with a plan of their own
	{share: 0.45, pip: 3, point: 30, blank: -4, places: 0},                     // for the most points or pips, every time
}

// odds are how many times as likely a tile was to be laid as the one that was, by style.
type odds [len(styles)]float64

// mostOdds keeps one move from proving anything, as anyone may overlook a tile.
const mostOdds = 20

// appeal returns the log of how likely each style is to lay a tile, if it fits anywhere.
func appeal(t *rules.Table, tile rules.Tile) (logs odds, fits bool) {
	places, gain := 0, 0
	for _, m := range t.LegalFor(rules.NewTileSet(tile)) {
		if m.Lays() {
			places, gain = places+1, max(gain, t.Gain(m))
		}
	}
	if places == 0 {
		return logs, false
	}
	o := t.Options()
	for i, s := range styles {
		logs[i] = s.places * math.Log(float64(places))
		if o.Game().Shape() == rules.ShapeTower {
			logs[i] += s.blank * float64(2-min(tile.High(), 1)-min(tile.Low(), 1))
			continue
		}
		logs[i] += s.pip*float64(o.Cost(tile)) + s.point*float64(gain)/float64(max(o.PointsPerFive(), 1))
		if tile.IsDouble() {
			logs[i] += s.double
		}
	}
	return logs, true
}

// oddsAgainst returns the odds of each unplayed tile against the one that was laid.
func oddsAgainst(t *rules.Table, laid rules.Tile) *[rules.MaxTiles]odds {
	chosen, _ := appeal(t, laid)
	all := new([rules.MaxTiles]odds)
	for tile := range t.Unplayed().All() {
		if logs, fits := appeal(t, tile); fits {
			for i := range logs {
				all[tile][i] = min(math.Exp(logs[i]-chosen[i]), mostOdds)
			}
		}
	}
	return all
}
