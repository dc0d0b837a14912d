package puzzle

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A key tells a position from any other, and is the same in each copy of its match.
type key string

func keyOf(m *rules.Match) key {
	log := m.Log()
	round := log[len(log)-1]
	return key(fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, m.Options().Game().Name(), round.Deal.Hands, round.Moves))))
}

// A card is a position in which someone went wrong, and when to ask it again.
type card struct {
	Key    key       `json:"key"`
	Game   string    `json:"game"`
	Preset string    `json:"preset,omitempty"`
	Record string    `json:"record"`         // the round up to there, so that its save may go
	Made   string    `json:"made,omitempty"` // the move made in a match; "" for a puzzle that was missed
	Due    time.Time `json:"due"`
	Right  int       `json:"right,omitempty"` // answers in a row
}

// waits has how long a card waits after each number of right answers in a row. After one
// more it is done with.
var waits = [...]time.Duration{10 * time.Minute, 20 * time.Hour, 6 * 24 * time.Hour}

// A book's cards are limited so that it always fits its file. Mistakes that find no room
// wait in their matches.
const (
	mostCards     = 200
	mostCardBytes = 512 << 10
	mostClosed    = 5000
)

func newCard(position *record.Record) card {
	o := position.Match.Options()
	c := card{Key: keyOf(position.Match), Game: o.Game().Name(), Record: string(position.Bytes())}
	if preset := words.Preset(o); preset != nil {
		c.Preset = preset.Name()
	}
	return c
}

// isOf reports whether a card belongs with the puzzles of a way to play. A game has those
// of its presets too, and the zero way has all.
func (c card) isOf(way ruleset.Named) bool {
	return way.Game == nil || c.Game == way.Game.Name() && (way.Setup.Preset == nil || c.Preset == way.Setup.Preset.Name())
}

// puzzle returns a card's puzzle, or nil if it has no clear answer or the move that was
// made is that answer after all.
func (c card) puzzle(ctx context.Context) (*Puzzle, error) {
	position, err := record.Read(strings.NewReader(c.Record))
	if err != nil || len(position.Match.Legal()) < 2 {
		return nil, nil //nolint:nilerr // Someone has edited the card, and it is passed over like any other that is no puzzle.
	}
	const worthShare = 1.0 / 50 // below which a review finds no fault either
	p, err := set(ctx, position, worthShare*bot.StakesOf(position.Match.View(position.Match.Turn())).Typical)
	if p == nil {
		return nil, err
	}
	p.Origin = Missed
	if made, err := rules.ParseMove(c.Made); err == nil {
		if p.Origin = Mistake; p.IsAnswer(made) {
			return nil, nil
		}
	}
	return p, nil
}

func (b *book) find(k key) int {
	return slices.IndexFunc(b.Cards, func(c card) bool { return c.Key == k })
}

// knows reports whether a position has a card, or has had one.
func (b *book) knows(k key) bool { return b.find(k) >= 0 || slices.Contains(b.Closed, k) }

// add takes in a new card, and reports whether it was new and there was room.
func (b *book) add(c card) bool {
	size := len(c.Record)
	for _, other := range b.Cards {
		size += len(other.Record)
	}
	if b.knows(c.Key) || len(b.Cards) >= mostCards || size > mostCardBytes {
		return false
	}
	b.Cards = append(b.Cards, c)
	return true
}

// close is done with a card for good.
func (b *book) close(k key) {
	if i := b.find(k); i >= 0 {
		b.Cards = slices.Delete(b.Cards, i, i+1)
		b.Closed = append(b.Closed[max(len(b.Closed)+1-mostClosed, 0):], k)
	}
}

// answer notes an answer to a card, and returns how long it is to wait, or 0 if it is
// done with.
func (b *book) answer(k key, right bool, now time.Time) time.Duration {
	i := b.find(k)
	if i < 0 {
		return 0
	}
	c := &b.Cards[i]
	if c.Right = max(c.Right, 0) + 1; !right {
		c.Right = 0
	}
	if c.Right >= len(waits) {
		b.close(k)
		return 0
	}
	c.Due = now.Add(waits[c.Right]).UTC().Truncate(time.Second)
	return waits[c.Right]
}

// due returns the cards of a way to play whose time has come, the longest overdue first.
func (b *book) due(way ruleset.Named, now time.Time) []card {
	cards := slices.DeleteFunc(slices.Clone(b.Cards), func(c card) bool { return !c.isOf(way) || c.Due.After(now) })
	slices.SortStableFunc(cards, func(a, b card) int { return a.Due.Compare(b.Due) })
	return cards
}
