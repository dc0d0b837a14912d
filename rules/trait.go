package rules

import "slices"

// A Trait is something that is true of some games and not of others. Ask for a
// trait rather than for a game by name, and a new game needs no new case.
type Trait uint8

// The traits.
const (
	TraitHands       Trait = iota // players are dealt tiles that the others cannot see
	TraitDrawing                  // a player with no tile that fits draws from the boneyard
	TraitRefill                   // each tile laid is replaced from a stock
	TraitPairs                    // players remember face-down tiles, and take them in pairs
	TraitCount                    // the open ends are counted after each play, and may score
	TraitElimination              // a player who cannot play leaves the round
	TraitRoundsWon                // a round is worth one point, so totals count rounds won
)

// Has reports whether the game has a trait when played by its defaults.
func (g *Game) Has(t Trait) bool { return slices.Contains(g.traits, t) }

// Has reports whether the game has a trait when played on these terms.
func (o *Options) Has(t Trait) bool {
	if t == TraitRoundsWon && o.takings == takeRound {
		return !o.prizes && o.Bonuses() == nil
	}
	return o.game.Has(t)
}
