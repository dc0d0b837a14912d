// Package sitting runs a match for the people at one keyboard. It knows who
// sits where, whose hand may be on the screen, what can be undone, and when to
// save. A front end asks for the [Phase], shows the [Sitting.View], and passes
// on what people do.
package sitting

import (
	"fmt"
	"math/rand/v2"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Phase is what a sitting is waiting for.
type Phase uint8

// The phases.
const (
	Choosing  Phase = iota // the person at the keyboard to call Play
	BotsTurn               // the answer of a Thought
	HandOver               // the next person to call TakeKeyboard
	Showing                // someone to call TurnDown, having seen two tiles
	RoundOver              // someone to call NextRound
	MatchOver
)

// A Sitting is a match being played. Every change is saved before the method
// that makes it returns, and so before it can be shown.
type Sitting struct {
	record   *record.Record
	store    *store.Store // nil for a match that is not kept
	save     *store.Save
	saveErr  error
	warnings []string
	next     []player.Seat // for the rematch; see Lineup

	eyes      rules.Seat       // the person whose hand is on the screen, if any
	holder    rules.Seat       // the person who last had the keyboard
	changed   bool             // seats have changed hands, and nobody has taken the keyboard since
	undoFloor int              // the moves of this round made before they got it
	redo      [][]rules.Move   // what was undone, latest last
	turned    []rules.TurnedUp // two tiles of Concentration that are still up
}

// A Plan is what it takes to begin a match.
type Plan struct {
	Options *rules.Options
	Seats   []player.Seat
	Seed    uint64
	Help    record.Help
}

// NewSeed returns a seed that nobody can foresee, short enough to type.
func NewSeed() uint64 { return rand.Uint64N(1e12) }

// Begin deals a new match. With a nil store it is not saved.
func Begin(plan Plan, st *store.Store) *Sitting {
	return Adopt(&record.Record{
		Match: rules.NewMatch(plan.Options),
		Seats: plan.Seats,
		Seed:  plan.Seed, Seeded: true,
		Help: plan.Help,
	}, st)
}

// Resume continues the match in a file.
func Resume(st *store.Store, path string) (*Sitting, error) {
	save, rec, err := st.Resume(path)
	if err != nil {
		return nil, err
	}
	return open(rec, st, save), nil
}

// ResumeNewest continues the newest unfinished save of a game, or with nil of any.
func ResumeNewest(st *store.Store, game *rules.Game) (*Sitting, error) {
	entry, err := st.Newest(game, true)
	if err != nil {
		return nil, err
	}
	s, err := Resume(st, entry.Path)
	if err == nil {
		s.warnings = append(entry.Warnings(), s.warnings...)
	}
	return s, err
}

// ResumeCopy continues a record that was read from no file, in a save of its own.
func ResumeCopy(st *store.Store, rec *record.Record) *Sitting { return open(rec, st, st.NewCopy(rec)) }

// Adopt takes over a record as a new match. With a nil store it is not saved.
func Adopt(rec *record.Record, st *store.Store) *Sitting {
	if st == nil {
		return open(rec, nil, nil)
	}
	return open(rec, st, st.NewSave(rec))
}

func open(rec *record.Record, st *store.Store, save *store.Save) *Sitting {
	if !rec.Seeded {
		rec.Seed, rec.Seeded = NewSeed(), true
	}
	s := &Sitting{record: rec, store: st, save: save, eyes: rules.NoSeat, holder: rules.NoSeat}
	if save != nil && save.Damage() != nil {
		s.warnings = []string{save.Damage().Error() + ". Playing on from before that line, in a copy."}
	}
	if rec.Match.Table().Round() == 0 {
		s.deal()
	}
	s.undoFloor = len(s.moves())
	s.settle()
	return s
}

// Rematch begins a new match on the same terms, with a new seed.
func (s *Sitting) Rematch() *Sitting {
	plan := Plan{Options: s.record.Planned(), Seed: NewSeed(), Help: s.record.Help}
	for _, seat := range s.Lineup() {
		seat.Order = nil
		plan.Seats = append(plan.Seats, seat)
	}
	return Begin(plan, s.store)
}

// Close saves the match once more, in case its file has gone, and lets go of it so
// that another terminal may open it. It returns what to tell someone who leaves, or
// an error if moves are lost.
func (s *Sitting) Close() (farewell string, err error) {
	if s.save == nil {
		return "", nil
	}
	defer s.save.Close()
	switch err := s.Save(); {
	case err != nil:
		return "", fmt.Errorf("the match is not saved: %w", err)
	case s.record.Match.Status() == rules.MatchOver:
		return "", nil
	default:
		return "The match is saved. To continue it: dominoes resume", nil
	}
}

// Save writes the match now, and returns why it could not.
func (s *Sitting) Save() error {
	if s.save != nil {
		s.saveErr = s.save.Write(s.record)
	}
	return s.saveErr
}

// SaveError returns why the match as it stands is not saved, or nil.
func (s *Sitting) SaveError() error { return s.saveErr }

// Warnings says what was wrong with the saves when the match was resumed.
func (s *Sitting) Warnings() []string { return s.warnings }

// Path returns where the match is saved, or "" if it is not kept.
func (s *Sitting) Path() string {
	if s.save == nil {
		return ""
	}
	return s.save.Path()
}

// Record returns the match's record, hidden tiles and all, for replays and
// reviews. It must not be changed.
func (s *Sitting) Record() *record.Record { return s.record }

// Options returns the terms of the match.
func (s *Sitting) Options() *rules.Options { return s.record.Match.Options() }

// Seat returns who sits in a seat.
func (s *Sitting) Seat(seat rules.Seat) player.Seat { return s.record.Seats[seat] }

// Phase says what the sitting is waiting for.
func (s *Sitting) Phase() Phase {
	switch match := s.record.Match; {
	case s.turned != nil:
		return Showing
	case match.Status() == rules.MatchOver:
		return MatchOver
	case match.Status() == rules.RoundOver:
		return RoundOver
	case !s.isPerson(match.Turn()):
		return BotsTurn
	case s.eyes != match.Turn():
		return HandOver
	default:
		return Choosing
	}
}

// View returns what may be on the screen now: the view of the person at the
// keyboard, or between people an onlooker's.
func (s *Sitting) View() *rules.View { return s.record.Match.View(s.eyes) }

// Cast names the players. One person among bots is spoken to as "you".
func (s *Sitting) Cast() words.Cast {
	cast := words.Cast{Names: s.record.Names(), You: rules.NoSeat}
	if people := s.People(); len(people) == 1 {
		cast.You = people[0]
	}
	return cast
}

// Address is like [Sitting.Cast], but speaks to whoever has the keyboard.
func (s *Sitting) Address() words.Cast { return words.Cast{Names: s.record.Names(), You: s.eyes} }

// People returns the seats that are not bots.
func (s *Sitting) People() []rules.Seat {
	var people []rules.Seat
	for seat := range s.Options().Seats() {
		if s.isPerson(seat) {
			people = append(people, seat)
		}
	}
	return people
}

func (s *Sitting) isPerson(seat rules.Seat) bool { return s.record.Seats[seat].Level == player.None }

// moves returns those of the current round.
func (s *Sitting) moves() []rules.Move {
	log := s.record.Match.Log()
	return log[len(log)-1].Moves
}
