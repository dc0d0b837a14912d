// Package notebook keeps the notes of a round while it is played with real tiles: it
// takes each move, takes it back, and saves. Every front end follows a round through it.
package notebook

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"dominoes/internal/coach"
	"dominoes/internal/notes"
	"dominoes/internal/player"
	"dominoes/internal/pool"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Notebook is notes that are being written. It is for one goroutine at a time.
type Notebook struct {
	Warnings []string // about the file that it came from
	SaveErr  error    // why the last change is not saved

	record *record.Record
	save   *store.Save
	undone []*notes.Round // latest last
}

// Begin starts a plan's round, from the hand that is seen and who leads.
func Begin(st *store.Store, p Plan, hand []rules.Tile, lead rules.Seat) (*Notebook, error) {
	round, err := p.open(hand, lead)
	if err != nil {
		return nil, err
	}
	rec := &record.Record{Match: p.waiting, Notes: round, Seats: p.seats()}
	return open(rec, st.NewSave(rec)), nil
}

// Resume goes on with the notes in a file. One outside the saves folder is copied.
func Resume(st *store.Store, path string) (*Notebook, error) {
	save, rec, err := st.Resume(path)
	if err != nil {
		return nil, err
	}
	if rec.Notes == nil {
		save.Close()
		return nil, &record.Error{File: path, Err: errors.New("these are not notes: every hand is known")}
	}
	b := open(rec, save)
	if damage := save.Damage(); damage != nil {
		b.Warnings = []string{damage.Error() + ". Going on from before that move, in a copy."}
	}
	return b, nil
}

// ResumeCopy goes on with notes that were read from no file, in a save of their own.
func ResumeCopy(st *store.Store, rec *record.Record) *Notebook { return open(rec, st.NewCopy(rec)) }

func open(rec *record.Record, save *store.Save) *Notebook {
	b := &Notebook{record: rec, save: save}
	b.turnTo(rec.Notes)
	return b
}

func (b *Notebook) turnTo(round *notes.Round) {
	b.record.Notes = round
	b.SaveErr = b.save.Write(b.record)
}

// Notes returns the round as it stands.
func (b *Notebook) Notes() *notes.Round { return b.record.Notes }

// Seats returns the players.
func (b *Notebook) Seats() []player.Seat { return slices.Clone(b.record.Seats) }

// Record returns a copy of the record, with the file that it is saved in.
func (b *Notebook) Record() *record.Record {
	rec := *b.record
	rec.File, rec.Seats = b.save.Path(), b.Seats()
	return &rec
}

// View returns that of the known hand that is to move, or else of the first.
func (b *Notebook) View() *rules.View {
	round := b.Notes()
	if turn := round.Table().Turn(); round.Knows(turn) {
		return round.View(turn)
	}
	return round.View(round.Known()[0])
}

// Cast speaks to whoever wrote the notes, unless they have several hands.
func (b *Notebook) Cast() words.Cast {
	cast := words.Cast{Names: b.record.Names(), You: rules.NoSeat}
	if known := b.Notes().Known(); len(known) == 1 {
		cast.You = known[0]
	}
	return cast
}

// Enter notes a move, or says what it contradicts.
func (b *Notebook) Enter(e notes.Entry) error { return b.advance(b.Notes().Play(e)) }

// Type notes a move that is spelled as in a record, or with a [Spelling] for its tile.
func (b *Notebook) Type(typed string) error {
	typed, err := asRecorded(typed, b.View())
	if err != nil {
		return err
	}
	err = b.advance(record.Note(b.Notes(), b.record.Names(), typed))
	if turn := b.Notes().Table().Turn(); errors.As(err, new(rules.MustDraw)) && turn != b.Cast().You {
		return fmt.Errorf("%s must draw before passing: type draw", b.Cast().Name(turn))
	}
	return err
}

// MayBeASlip reports whether a move would not have been refused had the hand, or an earlier
// move, been noted otherwise.
func MayBeASlip(refusal error) bool {
	return errors.As(refusal, new(notes.Contradiction)) || errors.As(refusal, new(rules.NotHeld))
}

func (b *Notebook) advance(next *notes.Round, err error) error {
	if err == nil {
		b.undone = nil
		b.turnTo(next)
	}
	return err
}

// Undo takes back the last move, whoever made it, and says which that was. It mends the
// notes and helps nobody, so the record is not marked.
func (b *Notebook) Undo() (said string, err error) {
	now, history := b.Notes(), b.View().History()
	if now.MoveCount() == 0 {
		return "", errors.New("there is no move to take back")
	}
	b.undone = append(b.undone, now)
	b.turnTo(now.Rewind(now.MoveCount() - 1))
	return "Taken back: " + b.Cast().Events(history[len(b.View().History()):])[0], nil
}

// CanRedo reports whether a move has been taken back, and no other made since.
func (b *Notebook) CanRedo() bool { return len(b.undone) > 0 }

// Redo makes again the move that was last taken back.
func (b *Notebook) Redo() error {
	last := len(b.undone) - 1
	if last < 0 {
		return errors.New("there is nothing to redo")
	}
	b.turnTo(b.undone[last])
	b.undone = b.undone[:last]
	return nil
}

// Plan returns that of this round.
func (b *Notebook) Plan() Plan {
	return Plan{Me: b.Notes().Known()[0], names: b.record.Names(), waiting: b.record.Match}
}

// Mend replaces the plan, its hand as dealt and the lead, and keeps every move. If one
// no longer fits, it changes nothing and says which.
func (b *Notebook) Mend(p Plan, hand []rules.Tile, lead rules.Seat) error {
	hands := b.Notes().Hands()
	hands[p.Me] = slices.Clone(hand)
	round, err := notes.Begin(p.waiting, p.names, hands, lead)
	if err != nil {
		return err
	}
	for i, e := range b.Notes().Entries() {
		if round, err = round.Play(e); err != nil {
			return fmt.Errorf("then move %d, %s, could not be made: %w", i+1, e, err)
		}
	}
	b.record.Match = p.waiting
	return b.advance(round, nil)
}

// Next returns the plan of the round that follows a finished one, with the totals as
// far as they are known. It reports whether there is one.
func (b *Notebook) Next() (Plan, bool) {
	view := b.View()
	if view.Status() != rules.RoundOver {
		return Plan{}, false
	}
	next, err := b.Plan().at(view.Round()+1, view.Results()[0].Totals)
	if err != nil { // A tie at the target goes on in Five-Up, with totals that no match may begin with.
		next, err = b.Plan().at(view.Round()+1, b.record.Match.StartingScores())
	}
	return next, err == nil
}

// Unscored reports whether the round has ended with pips that its totals leave out.
func (b *Notebook) Unscored() bool {
	results := b.View().Results()
	return len(results) > 0 && words.Unscored(results[0])
}

// Tip returns a function that finds a level's move, as the command hint would, and may
// be called on any goroutine. It marks the notes as made with tips.
func (b *Notebook) Tip(level player.Level) (func(context.Context) (coach.Tip, error), error) {
	view := b.View()
	switch {
	case view.Over():
		return nil, rules.NotPlaying{}
	case view.Turn() != view.Seat():
		return nil, fmt.Errorf("a tip is for your own turn, and this is %s's", b.Cast().Name(view.Turn()))
	}
	if !slices.Contains(b.record.Used, record.Hints) {
		b.record.Use(record.Hints)
		b.turnTo(b.Notes())
	}
	return func(ctx context.Context) (tip coach.Tip, err error) {
		err = pool.Do(ctx, func() (err error) {
			tip, err = coach.Hint(ctx, level, view, 0)
			return err
		})
		return tip, err
	}, nil
}

// Close saves once more, in case the file has gone, and lets another program have it. It
// returns what to tell the person who leaves, or an error if moves are lost.
func (b *Notebook) Close() (farewell string, err error) {
	b.turnTo(b.Notes())
	switch b.save.Close(); {
	case b.SaveErr != nil:
		return "", fmt.Errorf("the notes are not saved: %w", b.SaveErr)
	case b.Notes().Table().Over():
		return "The notes are saved. To have your moves graded: dominoes review", nil
	default:
		return "The notes are saved. To go on with them: dominoes resume", nil
	}
}
