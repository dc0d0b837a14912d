package rules

import "strconv"

// MaxSeats is the most players that any game takes.
const MaxSeats = 12

// A Seat is a place at the table. Seats count from 0 here, so that they index
// slices, and from 1 wherever people read them.
type Seat int8

// NoSeat is nobody: no winner, no one to move, or an onlooker.
const NoSeat Seat = -1

// Number returns the seat as people count it, from 1. NoSeat is 0.
func (s Seat) Number() int { return int(s) + 1 }

// String returns the seat as people name it, like "seat 1".
func (s Seat) String() string {
	if s == NoSeat {
		return "nobody"
	}
	return "seat " + strconv.Itoa(s.Number())
}
