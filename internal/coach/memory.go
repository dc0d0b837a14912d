package coach

import (
	"crypto/sha256"
	"fmt"
	"iter"

	"dominoes/internal/player"
	"dominoes/internal/record"
)

// A Key stands for all in a record that a finding can depend on: the rules, the names,
// and every deal and move up to some point.
type Key [sha256.Size]byte

// firstKey is that of a record before its first deal.
func firstKey(r *record.Record) Key {
	m, o := r.Match, r.Match.Options()
	return Key{}.then(fmt.Sprintf("%s %q %q %d %d", o.Game().Name(), o.Changed(), r.Names(), m.FirstRound(), m.StartingScores()))
}

func (k Key) then(what string) Key { return sha256.Sum256(append(k[:], what...)) }

// roundKeys returns a key for each finished round.
func roundKeys(r *record.Record) (keys []Key) {
	key := firstKey(r)
	for _, round := range r.Match.Log()[:len(r.Match.Results())] {
		key = key.then(fmt.Sprint(round.Deal.Hands, round.Deal.Boneyard, round.Deal.Lead, round.Moves))
		keys = append(keys, key)
	}
	return keys
}

// Keys yields the key of every decision and finished round in a record.
func Keys(r *record.Record) iter.Seq[Key] {
	return func(yield func(Key) bool) {
		for c := range choices(r, Everything(r)) {
			if !yield(c.key) {
				return
			}
		}
		for _, key := range roundKeys(r) {
			if !yield(key) {
				return
			}
		}
	}
}

// A Memory keeps findings from one review to the next. It is used from many goroutines.
type Memory interface {
	// Recall returns what was noted, with the best move as a record spells it.
	Recall(Key, player.Level) (best string, v Verdict, ok bool)
	Note(k Key, level player.Level, best string, v Verdict)

	RecallRound(Key) (sides []Hindsight, ok bool)
	NoteRound(k Key, sides []Hindsight)
}

type forgetful struct{}

func (forgetful) Recall(Key, player.Level) (string, Verdict, bool) { return "", Verdict{}, false }
func (forgetful) Note(Key, player.Level, string, Verdict)          {}
func (forgetful) RecallRound(Key) ([]Hindsight, bool)              { return nil, false }
func (forgetful) NoteRound(Key, []Hindsight)                       {}

func (rv Reviewer) memory() Memory {
	if rv.Memory == nil {
		return forgetful{}
	}
	return rv.Memory
}
