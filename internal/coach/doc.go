// Package coach turns the expert bot into a teacher. [Hint] suggests a move and
// says why, [Track] counts the tiles that are still out, and [Review] grades the
// decisions of a match.
//
// All three start from a [rules.View], so none can depend on a hidden tile. They
// return findings, which package present lays out.
//
// The expert chooses by search, and has no reasons to give. The coach finds them
// afterwards: it works out facts about every legal move, and names those that
// best tell the chosen move from the others. A fact is a typed value, so that
// tests can check it against the engine before it is put into words.
package coach
