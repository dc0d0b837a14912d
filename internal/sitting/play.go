package sitting

import (
	"context"
	"errors"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/rules"
)

var errNotNow = errors.New("it is not time for a move")

// Play makes one move for the player whose turn it is. An illegal move changes
// nothing, and its error is a [rules.Refusal].
func (s *Sitting) Play(m rules.Move) error { return s.play(m, false) }

// PlayOn is like [Sitting.Play], but a draw goes on until a tile fits where the
// rules say so.
func (s *Sitting) PlayOn(m rules.Move) error { return s.play(m, true) }

func (s *Sitting) play(m rules.Move, drawOn bool) error {
	if phase := s.Phase(); phase != Choosing && phase != BotsTurn {
		return errNotNow
	}
	if err := s.move(m); err != nil {
		return err
	}
	for drawOn && m == rules.DrawMove() && s.onlyMove() == m {
		s.force(m)
	}
	s.redo = nil
	s.settle()
	return nil
}

// move makes a move, and keeps up the two tiles that end a turn of Concentration.
func (s *Sitting) move(m rules.Move) error {
	events, err := s.record.Match.Play(m)
	for _, event := range events {
		if up := Turned(event); up != nil {
			s.turned = up
		}
	}
	return err
}

// Turned returns the two tiles of an event that ends a turn of Concentration, or
// nil for any other event.
func Turned(event rules.Event) []rules.TurnedUp {
	var turn rules.Missed
	switch e := event.(type) {
	case rules.Missed:
		turn = e
	case rules.Paired:
		turn = rules.Missed(e)
	default:
		return nil
	}
	return []rules.TurnedUp{
		{Seat: turn.Seat, Cell: turn.Cells[0], Tile: turn.Tiles[0]},
		{Seat: turn.Seat, Cell: turn.Cells[1], Tile: turn.Tiles[1]},
	}
}

// force makes a move that the engine has offered or accepted before.
func (s *Sitting) force(m rules.Move) {
	if err := s.move(m); err != nil {
		panic("sitting: the engine refused its own move: " + err.Error())
	}
}

// onlyMove returns the move of a player who has no choice, or else no move.
func (s *Sitting) onlyMove() rules.Move {
	if legal := s.record.Match.Legal(); len(legal) == 1 {
		return legal[0]
	}
	return rules.Move{}
}

// settle follows every change. It passes for people who could do nothing else
// and do not have the keyboard, decides whose hand may be shown, and saves.
func (s *Sitting) settle() {
	match, before := s.record.Match, s.eyes
	for s.watchEyes(before); s.Phase() == HandOver && s.onlyMove() == rules.PassMove(); s.watchEyes(before) {
		s.force(rules.PassMove())
	}
	if match.Turn() != rules.NoSeat && s.eyes == match.Turn() {
		s.hold(s.eyes)
	}
	_ = s.Save() // SaveError tells the front end.
}

// Turned returns the tiles of Concentration that are face up: none, one or two.
func (s *Sitting) Turned() []rules.TurnedUp {
	table := s.record.Match.Table()
	if cell, tile, ok := table.Grid().Up(); ok {
		return []rules.TurnedUp{{Seat: table.Turn(), Cell: cell, Tile: tile}}
	}
	return slices.Clone(s.turned)
}

// TurnDown ends the [Showing] of two tiles.
func (s *Sitting) TurnDown() { s.turned = nil }

// NextRound deals, once a round is over.
func (s *Sitting) NextRound() {
	if s.Phase() == RoundOver {
		s.deal()
		s.settle()
	}
}

func (s *Sitting) deal() {
	match := s.record.Match
	if _, err := match.Start(match.NextDeal(s.record.Seed)); err != nil {
		panic("sitting: the engine refused its own deal: " + err.Error())
	}
	for i := range s.record.Seats {
		s.record.Seats[i].Order = nil
	}
	s.eyes, s.holder, s.undoFloor, s.redo = rules.NoSeat, rules.NoSeat, 0, nil
}

// A Thought is a decision that can be worked out away from the sitting, on any
// goroutine.
type Thought struct {
	Level player.Level
	View  *rules.View
	Seed  uint64
}

// Thought returns the decision of the player to move.
func (s *Sitting) Thought() Thought {
	match := s.record.Match
	view := match.View(match.Turn())
	// Bots get a stream of their own, the same again after an undo or a resume.
	const golden = 0x9e3779b97f4a7c15
	seed := (s.record.Seed+uint64(view.Round()))*golden + uint64(len(s.moves()))
	return Thought{Level: s.Seat(match.Turn()).Level, View: view, Seed: seed}
}

// Move works out a bot's move. It stops at once when ctx is done.
func (t Thought) Move(ctx context.Context) (rules.Move, error) {
	return bot.Choose(ctx, t.Level, t.View, t.Seed)
}
