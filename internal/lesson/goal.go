package lesson

import (
	"slices"

	"dominoes/rules"
)

// A goal says which legal moves are right: those that fit any of its patterns.
type goal []string

// solutions returns the legal moves that reach the goal, by the order of its
// patterns.
func (g goal) solutions(match *rules.Match) []rules.Move {
	var moves []rules.Move
	for _, pattern := range g {
		for _, m := range match.Legal() {
			if fits(pattern, match, m) && !slices.Contains(moves, m) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// fits reports whether a legal move fits a pattern: "any", a move, a tile laid
// anywhere, or a topic that the move brings up, like "Paired".
func fits(pattern string, match *rules.Match, m rules.Move) bool {
	if named, err := rules.ParseMove(pattern); err == nil {
		return m == named || named.Kind() == rules.KindLead && m.Lays() && m.Tile() == named.Tile()
	}
	events, _ := match.Round().Play(m)
	return pattern == "any" || raises(topicsOf(match.View(Learner).History(), events), Topic(pattern))
}
