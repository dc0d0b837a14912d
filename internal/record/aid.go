package record

import "slices"

// An Aid is something that helped a player, and so marks a match.
type Aid uint8

// The aids.
const (
	Hints Aid = iota // someone took a hint
	Undo             // someone took a move back
	Peek             // hidden tiles were shown in the middle of a round
)

var aidNames = []string{Hints: "hints", Undo: "undo", Peek: "peek"}

// String returns the aid's word in a record.
func (a Aid) String() string { return aidNames[a] }

// Use marks the match with an aid.
func (r *Record) Use(a Aid) {
	if i, used := slices.BinarySearch(r.Used, a); !used {
		r.Used = slices.Insert(slices.Clip(r.Used), i, a) // A fork may share the list.
	}
}
