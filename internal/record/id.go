package record

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"strconv"

	"dominoes/rules"
)

// An ID tells one match from another. The zero ID is none.
type ID uint64

// NewID returns a random ID.
func NewID() ID { return ID(1 + rand.Uint64N(math.MaxUint64)) }

// String writes the ID as 16 hexadecimal digits.
func (id ID) String() string { return fmt.Sprintf("%016x", uint64(id)) }

// ParseID reads what [ID.String] writes.
func ParseID(word string) (ID, error) {
	n, err := strconv.ParseUint(word, 16, 64)
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a match id, which is up to 16 hexadecimal digits", word)
	}
	return ID(n), nil
}

// Origin returns an ID that a match shares with every copy of it, and with copies
// of those. A typed record has no ID, and is known by its players and first deal.
func (r *Record) Origin() ID {
	if id := cmp.Or(r.CopiedFrom, r.ID); id != 0 {
		return id
	}
	hash, o := fnv.New64a(), r.Match.Options()
	fmt.Fprintln(hash, o.Game().Name(), o.Changed(), r.Names(), r.Match.StartingScores())
	if log := r.Match.Log(); len(log) > 0 {
		for _, hand := range log[0].Deal.Hands {
			fmt.Fprintln(hash, rules.NewTileSet(hand...))
		}
		fmt.Fprintf(hash, "%d", log[0].Deal.Boneyard)
	}
	if first := r.Match.FirstRound(); first > 1 {
		fmt.Fprintln(hash, first)
	}
	if r.Notes != nil {
		fmt.Fprintln(hash, r.Notes.Hands(), r.Notes.Lead())
	}
	return ID(hash.Sum64())
}
