// Package coach turns a bot into a teacher. [Hint] suggests a move and says why, and a
// [Reviewer] grades the decisions of a match. Both start from a [rules.View], so neither
// can depend on a hidden tile.
//
// A bot chooses by search, and has no reasons to give. The coach finds them afterwards,
// by setting its move against one other: package fact says what is certain to differ,
// package outcome what differs when both are played out, and package reason puts the two
// into words. Package choice knows which moves come to the same thing, and idea has the
// names that coaches use.
package coach
