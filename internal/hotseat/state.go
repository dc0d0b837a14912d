package hotseat

import (
	"cmp"
	"slices"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Phase is what the screen is waiting for.
type Phase uint8

// The phases.
const (
	Choosing  Phase = iota // the person at the keyboard to move
	Waiting                // someone who is not at this keyboard, such as a bot
	HandOver               // the next person to go on
	Showing                // someone to go on, having seen two tiles
	RoundOver              // someone to go on to the next round
	MatchOver
	Gathering // guests for the seats that are free
)

// A State is all that may be on the screen now.
type State struct {
	Phase Phase
	// View is that of the person at the keyboard, or between people an onlooker's.
	View *rules.View
	// Shared is the view that everyone at this keyboard may have at any time.
	Shared *rules.View
	// Hands has, by seat and in their players' order, those that may be shown, and
	// nil for the rest.
	Hands  [][]rules.Tile
	FaceUp []rules.TurnedUp

	Seats   []player.Seat
	Lineup  []player.Seat // the seats, or once the match is over those of the rematch
	Left    []rules.Seat  // the seats that people have left to bots
	People  int           // at this keyboard
	Cast    words.Cast    // in which one person alone is spoken to as "you"
	Address words.Cast    // which speaks to whoever has the keyboard

	Help    record.Help // the table's
	NoHelp  error       // why the person at the keyboard may not have help
	NoUndo  error       // why they may not take a move back
	CanRedo bool
	CanSkip bool

	Company *host.Company // nil unless the table is shared
	Owner   bool
	Gone    error // why these people are no longer at the table

	Title   string // the match's name, if it has one
	Kept    bool   // the match has a save
	SaveErr error  // why that is not up to date
	Fault   error  // why a bot cannot move
	// News is closed when there is something to [Client.Refresh]. It is nil if
	// nothing will happen by itself.
	News <-chan struct{}

	update host.Update
}

// Position numbers the states of the match.
func (s *State) Position() host.Position { return s.update.Position }

// Hand returns the tiles of the person at the keyboard, or nil.
func (s *State) Hand() []rules.Tile {
	if s.View.Seat() == rules.NoSeat {
		return nil
	}
	return slices.Clone(s.Hands[s.View.Seat()])
}

func (k *keyboard) stateOf(u host.Update) State {
	names := player.Names(u.Seats)
	s := State{
		Phase: k.phaseOf(u), View: u.Public, Shared: u.Public, Hands: make([][]rules.Tile, len(u.Seats)), FaceUp: u.FaceUp,
		Seats: slices.Clone(u.Seats), Lineup: u.Lineup, People: len(u.Holds),
		Cast: words.Cast{Names: names, You: rules.NoSeat}, Address: words.Cast{Names: names, You: k.viewer},
		Help: u.Help, CanRedo: u.CanRedo, Kept: u.Kept, SaveErr: u.SaveErr, Fault: u.Fault, Company: u.Company, Owner: u.Owner, Gone: u.Gone,
		Left: u.Left, Title: u.Title, update: u,
	}
	if k.viewer != rules.NoSeat {
		s.View = u.Views[k.viewer]
	}
	if s.People == 1 {
		s.Cast.You, s.Shared = u.Holds[0], s.View
	}
	for seat := range u.Public.Options().Seats() {
		view, sitter := u.Views[seat], &s.Seats[seat]
		if view != nil && view.Options().Has(rules.TraitHands) && (seat == k.viewer || sitter.Open || !sitter.IsPerson()) {
			s.Hands[seat] = Arranged(view, sitter.Order)
		}
		sitter.Order = nil
	}
	if u.Busy {
		s.News = u.Changed()
	}
	if !u.Helps(k.holder) {
		s.NoHelp = host.ErrHelpOff
	}
	point, refusal := u.UndoPoint()
	if s.People > 1 && 0 <= point && point < k.undoFloor {
		refusal = errPassedOn
	}
	if s.NoUndo = refusal; u.Company == nil {
		s.NoUndo, s.CanSkip = cmp.Or(s.NoHelp, refusal), s.Phase != Showing && worthSkipping(s.View)
	}
	return s
}

func (k *keyboard) phaseOf(u host.Update) Phase {
	switch turn := u.Public.Turn(); {
	case u.Phase == host.Gathering:
		return Gathering
	case u.Phase == host.Showing:
		return Showing
	case u.Phase == host.RoundOver:
		return RoundOver
	case u.Phase == host.MatchOver:
		return MatchOver
	case turn == k.viewer:
		return Choosing
	case slices.Contains(u.Holds, turn):
		return HandOver
	default:
		return Waiting
	}
}

// worthSkipping reports whether to offer [Client.Skip]. It goes only by what is on
// the screen, so that the offer gives nothing away.
func worthSkipping(view *rules.View) bool {
	switch legal := view.Legal(); {
	case view.Over() || len(legal) > 1:
		return false
	case view.FootStuck():
		return true
	case len(legal) == 1:
		return host.IsIdle(legal[0]) && view.Passes() > 0
	default:
		return view.Passes() >= view.Options().Players()
	}
}
