package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxNumber is the highest number on any tile, that of a double-fifteen set.
const MaxNumber = 15

// MaxTiles is the number of different tiles, those of a double-fifteen set.
const MaxTiles = (MaxNumber + 1) * (MaxNumber + 2) / 2

// A Tile is a domino. Tiles count from 0 in ascending order (0-0, 1-0, 1-1,
// 2-0, …), so one can index an array of [MaxTiles].
type Tile uint8

// A face is a tile's numbers, one by one and as a set.
type face struct {
	high, low uint8
	numbers   Numbers
}

// halves holds each tile's numbers. It spans every uint8, which spares a bounds
// check.
var halves = func() (table [256]face) {
	for high := range MaxNumber + 1 {
		for low := range high + 1 {
			table[NewTile(high, low)] = face{uint8(high), uint8(low), 1<<high | 1<<low}
		}
	}
	return table
}()

// NewTile returns the tile with two numbers, given in either order. It panics
// unless both are from 0 to [MaxNumber].
func NewTile(a, b int) Tile {
	high, low := max(a, b), min(a, b)
	if low < 0 || high > MaxNumber {
		panic("rules: no such tile")
	}
	return Tile(high*(high+1)/2 + low)
}

// ParseTile reads a tile written like "6-2", either way round.
func ParseTile(text string) (Tile, error) {
	a, b, err := parseHalves(text)
	if err != nil {
		return 0, err
	}
	return NewTile(a, b), nil
}

func parseHalves(text string) (a, b int, err error) {
	first, second, _ := strings.Cut(text, "-")
	a, okA := parseCount(first)
	b, okB := parseCount(second)
	switch {
	case !okA || !okB:
		return 0, 0, fmt.Errorf("%.20q is not a tile: write one like 6-2", text)
	case max(a, b) > MaxNumber:
		return 0, 0, fmt.Errorf("%.20q is not a tile: no set goes above %d", text, MaxNumber)
	}
	return a, b, nil
}

// parseCount reads a whole number that has no sign.
func parseCount(text string) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 31)
	return int(n), err == nil
}

// High returns the tile's higher number.
func (t Tile) High() int { return int(halves[t].high) }

// Low returns the tile's lower number.
func (t Tile) Low() int { return int(halves[t].low) }

// Pips returns the sum of the tile's numbers.
func (t Tile) Pips() int { return t.High() + t.Low() }

// IsDouble reports whether both halves show the same number.
func (t Tile) IsDouble() bool { return t.High() == t.Low() }

// Has reports whether either half shows number.
func (t Tile) Has(number int) bool { return t.Numbers().Has(number) }

// Other returns the number opposite one that the tile has.
func (t Tile) Other(number int) int { return t.Pips() - number }

// Numbers returns the one or two numbers on the tile.
func (t Tile) Numbers() Numbers { return halves[t].numbers }

// String writes the tile with its higher number first, like "6-2".
func (t Tile) String() string { return halvesString(t.High(), t.Low()) }

func halvesString(a, b int) string { return strconv.Itoa(a) + "-" + strconv.Itoa(b) }
