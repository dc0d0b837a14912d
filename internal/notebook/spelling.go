package notebook

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dominoes/rules"
)

// A Spelling is a tile as far as it has been typed: its numbers in either order, with a
// dash between them or, for speed, without.
type Spelling string

func spellings(t rules.Tile) [4]string {
	high, low := strconv.Itoa(t.High()), strconv.Itoa(t.Low())
	return [...]string{high + low, low + high, high + "-" + low, low + "-" + high}
}

// Tiles returns those of a set that it spells whole, and those that it only begins to.
func (s Spelling) Tiles(o *rules.Options) (whole, begun []rules.Tile) {
	for t := range o.Tiles().All() {
		switch ways := spellings(t); {
		case slices.Contains(ways[:], string(s)):
			whole = append(whole, t)
		case slices.ContainsFunc(ways[:], func(way string) bool { return strings.HasPrefix(way, string(s)) }):
			begun = append(begun, t)
		}
	}
	return whole, begun
}

// Finished reports whether no further key could make it another tile, or a tile at all.
func (s Spelling) Finished(o *rules.Options) bool {
	_, begun := s.Tiles(o)
	return len(begun) == 0 && len(s) > 1 && !strings.HasSuffix(string(s), "-")
}

// Astray reports whether it spells no tile, however it goes on.
func (s Spelling) Astray(o *rules.Options) bool {
	whole, begun := s.Tiles(o)
	return len(whole)+len(begun) == 0
}

// Then returns the spelling after a key, which begins a new tile if this one is finished.
// It reports whether the key is a digit, or something that people put between two.
func (s Spelling) Then(key rune, o *rules.Options) (Spelling, bool) {
	isDigit := '0' <= key && key <= '9'
	switch {
	case isDigit && s.Finished(o):
		return Spelling(key), true
	case isDigit:
		return s + Spelling(key), true
	case !strings.ContainsRune("-|/.+", key):
		return s, false
	case s == "" || s.Finished(o) || strings.Contains(string(s), "-"):
		return s, true
	default:
		return s + "-", true
	}
}

// Tile returns the one tile of a set that it spells.
func (s Spelling) Tile(o *rules.Options) (rules.Tile, error) {
	switch whole, _ := s.Tiles(o); len(whole) {
	case 0:
		return 0, fmt.Errorf("%.20q is no tile of a double-%d set: type two numbers, like 63 or 6-3", string(s), o.Highest())
	case 1:
		return whole[0], nil
	default:
		return 0, fmt.Errorf("%s could be %s or %s: put a dash between the numbers", s, whole[0], whole[1])
	}
}

// bareTile is a move that begins with a tile typed without its dash.
var bareTile = regexp.MustCompile(`^\d+($|\s*@|\s+on)`)

// asRecorded respells a typed move as a record has it. When a known hand must draw, a tile
// alone is the one drawn.
func asRecorded(typed string, view *rules.View) (string, error) {
	if bareTile.MatchString(typed) {
		rest := strings.TrimLeft(typed, "0123456789")
		tile, err := Spelling(strings.TrimSuffix(typed, rest)).Tile(view.Options())
		if err != nil {
			return "", err
		}
		typed = tile.String() + rest
	}
	if slices.Contains(view.Legal(), rules.DrawMove()) && strings.ContainsAny(typed, "0123456789") && !strings.ContainsAny(typed, "=@") {
		typed = "draw=" + strings.TrimPrefix(strings.ToLower(typed), "draw")
	}
	return typed, nil
}
