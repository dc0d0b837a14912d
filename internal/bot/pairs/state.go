package pairs

import "dominoes/rules"

// A state is all that matters of a grid to players who forget nothing: how many
// tiles of each kind are known, and how many are not. Seats count from the player
// to move.
type state struct {
	groups [2 + mostTotal/2]group
	taken  [mostSeats]uint8 // pairs from now on; kept only when the match is at stake
	turn   uint8            // the seat that is to move; kept only when seats differ
}

const (
	mostTotal = 18
	mostSeats = 6
)

// A group is two kinds of tile that pair with each other.
type group [2]struct{ unknown, known uint8 }

// The first two groups have only one kind.
const (
	unpairable = iota // tiles that pair with nothing
	selfPaired        // tiles that pair with their own kind
	firstTwoSided
)

// A kind is the tiles with one sum of pips.
type kind struct{ group, side uint8 }

func kindOf(o *rules.Options, pips int) kind {
	switch other := o.PairTotal() - pips; {
	case other < 0:
		return kind{unpairable, 0}
	case other == pips:
		return kind{selfPaired, 0}
	case other > pips:
		return kind{firstTwoSided + uint8(pips), 0}
	default:
		return kind{firstTwoSided + uint8(other), 1}
	}
}

// partner returns the kind that k pairs with. That of unpairable tiles is an empty one.
func (k kind) partner() kind {
	if k.group != selfPaired {
		k.side ^= 1
	}
	return k
}

// reveal returns the state once an unknown tile has proved to be of a kind.
func (s state) reveal(k kind) state {
	s.groups[k.group][k.side].unknown--
	s.groups[k.group][k.side].known++
	return s
}

// pairs reports whether a known tile of a kind has a known partner.
func (s *state) pairs(k kind) bool {
	g := s.groups[k.group]
	if k.group == selfPaired {
		return g[0].known >= 2
	}
	return g[0].known > 0 && g[1].known > 0
}

// count returns how many tiles are unknown, and how many known.
func (s *state) count() (unknown, known int) {
	for _, g := range s.groups {
		unknown, known = unknown+int(g[0].unknown+g[1].unknown), known+int(g[0].known+g[1].known)
	}
	return unknown, known
}

func (g group) sortKey() uint32 {
	return uint32(g[0].known)<<24 | uint32(g[0].unknown)<<16 | uint32(g[1].known)<<8 | uint32(g[1].unknown)
}

// canonicalize gives states that play alike one form, and reports whether a pair is left.
func (s *state) canonicalize() (pairLeft bool) {
	for i := selfPaired; i < len(s.groups); i++ {
		g := s.groups[i]
		first, second := g[0].unknown+g[0].known, g[1].unknown+g[1].known
		if i == selfPaired && first >= 2 || first > 0 && second > 0 {
			pairLeft = true
		} else if first+second > 0 {
			s.groups[unpairable][0].unknown += g[0].unknown + g[1].unknown
			s.groups[unpairable][0].known += g[0].known + g[1].known
			g = group{}
		}
		if turned := (group{g[1], g[0]}); i != selfPaired && turned.sortKey() > g.sortKey() {
			g = turned
		}
		j := i
		for ; j > firstTwoSided && s.groups[j-1].sortKey() < g.sortKey(); j-- {
			s.groups[j] = s.groups[j-1]
		}
		s.groups[j] = g
	}
	s.groups[unpairable][0].known = min(s.groups[unpairable][0].known, 2) // Two are enough to wait with.
	return pairLeft
}
