// Package engine is both ends of the protocol by which another program plays a seat: a
// [Table] runs outside programs, and [Serve] has a built-in bot answer as one.
//
// For each decision a program reads one line of JSON, which holds the seat's view and
// nothing else, and answers with one line.
package engine
