// Package rules referees seven domino games: Skyscraper, Draw, Block,
// Concentration, Five-Up, Chicken Foot and Mexican Train.
//
// The package is pure. It has no clock, files or global randomness; chance
// enters as a [Deal].
//
// # Playing a match
//
// Choose a [Game], settle its [Options], and make a [Match]. Each round begins
// with [Match.Start] and goes on with [Match.Play], which answers a legal
// [Move] with the [Event] values that it caused and any other with a [Refusal].
//
// A round ends with a [Result], which lists its points as [Item] values. What
// kind of game is being played is told by its [Shape] and by each [Trait] that it
// has.
//
// A [Preset] is a name for the settings that some tables play by. For a game with
// real tiles, a [Tally] scores each round from what the players [Report], and [Notes]
// follow a round move by move with only some of its hands known.
//
// # What a player knows
//
// A [Table] is what everyone can see. A [View] adds one seat's hand and the
// round's history, and has no field that could hold a hidden tile, so code that
// starts from a view cannot cheat. A [Round] adds every hand and the boneyard.
//
// # Searching
//
// [Round.Moves] and [Round.Apply] run the same rules as [Match.Play] without
// checks, events or allocation. A Round is copied by assignment, and
// [View.Fill] loads one with a guess at the hidden tiles.
//
// # Compatibility
//
// What this package exports does not change. Its sets of games, options,
// events, refusals and named constants may grow, so give every switch over them
// a default.
package rules
