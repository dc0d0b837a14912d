package review

import (
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach/idea"
	"dominoes/internal/record"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A replay steps through a record on the table.
type replay struct {
	widget.Inert
	window      *widget.Window
	links       Links
	record      *record.Record
	notice      string         // why they cannot be
	log         [][]rules.Move // by round
	first, last int            // the numbers of those rounds

	round, moves int             // the moment shown
	at           record.Position // as it stood then
	viewer       rules.Seat      // whose hand is shown, or NoSeat or allHands
	tabletop.Surface
	running bool // it is playing by itself
	fault   moment
	peeking bool // the hands of a round still in play have been asked for
}

// A moment is a point of a match with something to say about it.
type moment struct {
	round, moves int
	better       rules.Move // shown in place, unless zero
	say          []styled.Line
	ideas        []idea.Idea // that it names
}

const allHands rules.Seat = -2

var (
	keyHands  = widget.NewKey("e", "whose hands", "e")
	keyPlayOn = widget.NewKey("n", "play on", "n").Explained("Starts a new match from this moment, and leaves the record as it is.")
)

// Replay opens a record at its first deal. The hands of an unfinished match start
// hidden.
func Replay(w *widget.Window, links Links, rec *record.Record) widget.Screen {
	return newReplay(w, links, rec)
}

func newReplay(w *widget.Window, links Links, rec *record.Record) *replay {
	r := &replay{window: w, links: links, record: rec, log: rec.Moves(), viewer: rules.NoSeat}
	r.first, r.last = rec.Match.FirstRound(), rec.Now().Table().Round()
	if rec.Match.Status() == rules.MatchOver {
		r.viewer = allHands
	} else if rec.Notes != nil {
		r.viewer = rec.Notes.Known()[0]
	}
	r.seek(r.first, 0)
	return r
}

// newReplayAt opens a record at a moment, as the player to move saw it.
func newReplayAt(w *widget.Window, links Links, rec *record.Record, at moment) *replay {
	r := newReplay(w, links, rec)
	r.seek(at.round, at.moves)
	r.viewer, r.fault = r.at.Table().Turn(), at
	return r
}

// length returns the number of moves in a round.
func (r *replay) length(round int) int { return len(r.log[round-r.first]) }

func (r *replay) seek(round, moves int) {
	r.round = min(max(round, r.first), r.last)
	r.moves = min(moves, r.length(r.round))
	r.at = r.record.At(r.round, r.moves)
	r.Follow()
	if r.secret() {
		r.viewer = rules.NoSeat
		if _, _, up := r.at.Table().Grid().Up(); up { // The first tile of a turn is part of the table.
			r.at = r.record.At(r.round, r.moves-1)
		}
	}
}

// spoils reports whether the last round has secrets that nobody has asked to see.
func (r *replay) spoils() bool {
	return !r.peeking && r.record.Match.Status() == rules.Playing
}

// secret reports whether the moment shown is in such a round.
func (r *replay) secret() bool { return r.round == r.last && r.spoils() }

// step goes one move on or back, and reports whether there was one.
func (r *replay) step(by int) bool {
	switch moves := r.moves + by; {
	case 0 <= moves && moves <= r.length(r.round):
		r.seek(r.round, moves)
	case by > 0 && r.round < r.last:
		r.seek(r.round+1, 0)
	case by < 0 && r.round > r.first:
		r.seek(r.round-1, r.length(r.round-1))
	default:
		return false
	}
	return true
}

func (r *replay) Leave() {
	r.running = false
	r.window.Cancel()
}

func (r *replay) Press(msg tea.KeyMsg) tea.Cmd {
	w, wasRunning := r.window, r.running
	r.Leave()
	r.notice = ""
	across := widget.Is(msg, widget.KeyLeft, widget.KeyRight) && !r.Unfolded()
	switch {
	case !across && r.Looks(msg, true):
	case widget.Is(msg, widget.KeyBack):
		return w.Pop()
	case widget.Is(msg, widget.KeySpace) && !wasRunning && r.step(1):
		return r.run()
	case widget.Is(msg, widget.KeyRight, widget.KeyEnter):
		r.step(1)
	case widget.Is(msg, widget.KeyLeft):
		r.step(-1)
	case widget.Is(msg, widget.KeyDown, widget.KeyPageDown) && r.round < r.last:
		r.seek(r.round+1, 0)
	case widget.Is(msg, widget.KeyDown, widget.KeyPageDown, widget.KeyEnd):
		r.seek(r.last, r.length(r.last))
	case widget.Is(msg, widget.KeyUp, widget.KeyPageUp) && r.moves > 0:
		r.seek(r.round, 0)
	case widget.Is(msg, widget.KeyUp, widget.KeyPageUp):
		r.seek(r.round-1, 0)
	case widget.Is(msg, widget.KeyHome):
		r.seek(r.first, 0)
	case widget.Is(msg, keyHands):
		return r.nextHands()
	default:
		return r.open(msg)
	}
	return nil
}

// peek asks before it does something that shows hidden tiles, and marks the match.
func (r *replay) peek(do func() tea.Cmd) tea.Cmd {
	return r.window.ConfirmPeek(r.last, func() tea.Cmd {
		if err := r.links.Mark(r.record.File, record.Peek); err != nil {
			r.notice = "The tiles stay hidden, because the match cannot be marked: " + err.Error() + "."
			return nil
		}
		r.peeking = true
		r.record.Use(record.Peek)
		r.seek(r.round, r.moves)
		return do()
	})
}

func (r *replay) playable() bool {
	return r.links.PlayOn != nil && r.record.Notes == nil && r.at.Table().Status() != rules.MatchOver
}

// playOn starts a new match from the moment shown.
func (r *replay) playOn() tea.Cmd {
	if r.secret() {
		return r.peek(r.playOn)
	}
	fork := r.record.Fork(r.round, r.moves)
	if r.record.Match.Status() != rules.MatchOver {
		fork.Seeded = false // The seed would deal the tiles that are still to be played for.
	}
	return r.links.PlayOn(fork)
}

// nextHands shows other hands, and asks first if that would spoil a round.
func (r *replay) nextHands() tea.Cmd {
	if r.spoils() {
		return r.peek(r.nextHands)
	}
	r.viewer = allHands + rules.Seat(widget.Cycle(int(r.viewer-allHands), 1, len(r.record.Seats)-int(allHands)))
	if r.viewer > rules.NoSeat && !record.Knows(r.at, r.viewer) {
		return r.nextHands()
	}
	return nil
}

// open takes the keys that lead to another screen.
func (r *replay) open(msg tea.KeyMsg) tea.Cmd {
	switch w, o := r.window, r.record.Match.Options(); {
	case widget.Is(msg, keyPlayOn) && r.playable():
		return r.playOn()
	case widget.Is(msg, widget.LessonKey(r.ideas())):
		return widget.Teach(w, r.ideas(), o.Game())
	case widget.Is(msg, tabletop.KeyScores):
		return w.Push(tabletop.ScoreSheet(w, r.at.View(rules.NoSeat), r.cast()))
	case widget.Is(msg, tabletop.KeyPast):
		return w.Push(tabletop.PastMoves(w, r.view(), r.cast()))
	case widget.Is(msg, tabletop.KeyRules):
		return w.Push(tabletop.RulesPage(w, o))
	default:
		return nil
	}
}

// ideas returns those that are named at the moment shown.
func (r *replay) ideas() []idea.Idea {
	if r.fault.round != r.round || r.fault.moves != r.moves {
		return nil
	}
	return r.fault.ideas
}

// run asks for the next step of a replay that plays by itself.
func (r *replay) run() tea.Cmd {
	const shortest = 100 * time.Millisecond
	pause := max(r.window.Pace, shortest)
	if r.at.Table().Status() != rules.Playing {
		pause *= 4 // A result takes longer to read.
	}
	r.running = true
	return r.window.After(pause, func() tea.Cmd {
		if r.running = false; r.step(1) {
			return r.run()
		}
		return nil
	})
}

func (r *replay) Click(at image.Point) tea.Cmd {
	if _, used := r.At(at); !used {
		r.Leave()
		r.step(1)
	}
	return nil
}
