package rules

import (
	"iter"
	"math/bits"
	"strings"
)

// A TileSet is a hand, or any other unordered group of tiles. It holds each
// tile once, and those of a double-six set up to twice, as Skyscraper needs.
// The zero value is empty, and sets compare with ==.
type TileSet struct {
	// Bit t is tile t. Its second copy, its twin, is bit MaxTiles+t, and is
	// only ever set along with the first.
	a, b, c uint64
}

const (
	doubleSixTiles = 28
	twinShift      = MaxTiles - 128 // where the twins start in the third word
)

// singles holds the set of each tile alone.
var singles = func() (table [256]TileSet) {
	for t := range MaxTiles {
		var words [3]uint64
		words[t/64] = 1 << (t % 64)
		table[t] = TileSet{words[0], words[1], words[2]}
	}
	return table
}()

// suits holds, for each number, every tile that shows it, twins included.
var suits = func() (table [MaxNumber + 1]TileSet) {
	for number := range table {
		for other := range MaxNumber + 1 {
			tile := NewTile(number, other)
			table[number] = table[number].With(tile).With(tile)
		}
	}
	return table
}()

// pipsByBit holds the pips of the tile, or twin, that each bit stands for.
var pipsByBit = func() (table [256]uint8) {
	for bit := range table {
		table[bit] = uint8(Tile(bit % MaxTiles).Pips())
	}
	return table
}()

// NewTileSet returns the set of the given tiles.
func NewTileSet(tiles ...Tile) TileSet {
	var s TileSet
	var twice uint64
	for _, t := range tiles {
		one := &singles[t]
		twice |= s.a & one.a
		s = s.Union(*one)
	}
	s.c |= twice & (1<<doubleSixTiles - 1) << twinShift
	return s
}

// IsEmpty reports whether the set has no tiles.
func (s TileSet) IsEmpty() bool { return s.a|s.b|s.c == 0 }

// Len returns the number of tiles, counting both copies of one held twice.
func (s TileSet) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c)
}

// Has reports whether the set holds t.
func (s TileSet) Has(t Tile) bool { return !s.Intersect(singles[t]).IsEmpty() }

// With returns the set with one more copy of t, if it has room for one.
func (s TileSet) With(t Tile) TileSet {
	s.c |= s.a & singles[t].a & (1<<doubleSixTiles - 1) << twinShift
	return s.Union(singles[t])
}

// Without returns the set with one copy of t fewer.
func (s TileSet) Without(t Tile) TileSet {
	one := &singles[t]
	twin := s.c >> twinShift & one.a // If there is one, it goes and the first stays.
	return TileSet{s.a&^one.a | twin, s.b &^ one.b, s.c &^ (one.c | twin<<twinShift)}
}

// Minus returns the set with one copy fewer for each tile in other.
func (s TileSet) Minus(other TileSet) TileSet {
	// Where both copies are held and just one is taken, the first must stay.
	kept := s.c >> twinShift &^ (other.c >> twinShift) & other.a
	s = s.clear(other)
	s.a |= kept
	s.c &^= kept << twinShift
	return s
}

// Union returns the tiles that are in either set. A tile that each holds once is
// in the result once.
func (s TileSet) Union(other TileSet) TileSet {
	return TileSet{s.a | other.a, s.b | other.b, s.c | other.c}
}

// Intersect returns the tiles that are in both sets.
func (s TileSet) Intersect(other TileSet) TileSet {
	return TileSet{s.a & other.a, s.b & other.b, s.c & other.c}
}

// Suit returns the tiles that show number, which is from 0 to [MaxNumber].
func (s TileSet) Suit(number int) TileSet { return s.Intersect(suits[number]) }

// Showing returns the tiles that show any of numbers.
func (s TileSet) Showing(numbers Numbers) TileSet {
	var showing TileSet
	for number := range numbers.All() {
		showing = showing.Union(suits[number])
	}
	return s.Intersect(showing)
}

// Pips returns the sum of the pips on all the tiles.
func (s TileSet) Pips() int { return wordPips(s.a, 0) + wordPips(s.b, 64) + wordPips(s.c, 128) }

// wordPips returns the pips of the word of a set that begins at bit first.
func wordPips(word uint64, first uint8) int {
	sum := 0
	for ; word != 0; word &= word - 1 {
		sum += int(pipsByBit[first+uint8(bits.TrailingZeros64(word))])
	}
	return sum
}

// All yields the tiles in ascending order, a tile held twice two times.
func (s TileSet) All() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for i, word := range [...]uint64{s.a, s.b, s.c & (1<<twinShift - 1)} {
			for ; word != 0; word &= word - 1 {
				t := Tile(i*64 + bits.TrailingZeros64(word))
				if !yield(t) || s.hasTwin(t) && !yield(t) {
					return
				}
			}
		}
	}
}

// String lists the tiles in ascending order, like "1-0 6-2".
func (s TileSet) String() string {
	var names []string
	for t := range s.All() {
		names = append(names, t.String())
	}
	return strings.Join(names, " ")
}

func (s TileSet) hasTwin(t Tile) bool { return t < doubleSixTiles && s.c>>(twinShift+t)&1 != 0 }

func (s TileSet) clear(other TileSet) TileSet {
	return TileSet{s.a &^ other.a, s.b &^ other.b, s.c &^ other.c}
}
