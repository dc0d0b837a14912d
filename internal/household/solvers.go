package household

import "dominoes/internal/puzzle"

// Solver returns whoever is learning, as puzzles know them.
func (h Household) Solver() puzzle.Person {
	name, names := h.Learner(), Party(h.settings.Names)
	if !isGiven(name) {
		return puzzle.Person{First: true, Alone: true}
	}
	return puzzle.Person{Name: name, First: names.index(name) == 0, Alone: len(names) == 1}
}
