// Package outcome finds why one move does better than another, by playing both out on the
// same deals and watching what happens.
//
// The difference in points is split into accounts that add up to it: what the move scores,
// what the reply does, who wins the round, how much a lost round costs, and so on. The
// largest are the [Comparison.Effects]. Behind them lie things such as who has to pass, or
// which tile stays in a hand. Each of those is a [Sign], which has a share of the
// difference only in so far as the deals in which it differs are those that gain.
package outcome
