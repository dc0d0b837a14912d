// Package bot chooses moves. It works from a [rules.View] alone, so it cannot
// reach a hidden tile.
//
// The expert searches by determinization. Package belief deals the hidden tiles in
// ways that fit the view, importance weights favour the deals that explain the
// others' moves, package habit plays each deal out, and successive halving shares
// the work among the moves. Package exact solves a position that hides nothing, and
// package pairs plays Concentration.
//
// The master runs the same search in two halves, with habits of its own. Its reader also
// guesses how each of the others plays, and its outlook values a round by the match.
//
// A product that is added to is written float64(a*b), so that every processor rounds
// it alike; package habit says why.
package bot
