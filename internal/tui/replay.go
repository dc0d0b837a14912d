package tui

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/sitting"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A replay steps through a record on the table.
type replay struct {
	inert
	app    *app
	record *record.Record
	notice string // why they cannot be
	log    []rules.RoundLog

	round, moves int          // the moment shown
	match        *rules.Match // as it stood then
	eyes         rules.Seat   // whose hand is shown, or NoSeat or allHands
	board        board
	running      *replayTick // the tick that is awaited while it plays by itself
	lesson       moment
	peeking      bool // the hands of a round still in play have been asked for
}

// A moment is a point of a match with something to say about it.
type moment struct {
	round, moves int
	better       rules.Move // shown in place, unless zero
	say          []styled.Line
}

type replayTick struct{ _ byte } // It has a size, so that each has its own address.

const allHands rules.Seat = -2

var (
	keyStep   = bind("←/→", "move", "right", "left")
	keyRound  = bind("↑/↓", "round", "down", "up")
	keyEyes   = bind("e", "whose hands", "e")
	keyPlayOn = bind("n", "play on from here", "n")
)

// newReplay opens a record at its first deal. The hands of an unfinished match
// start hidden.
func newReplay(a *app, rec *record.Record) *replay {
	r := &replay{app: a, record: rec, log: rec.Match.Log(), eyes: rules.NoSeat}
	if rec.Match.Status() == rules.MatchOver {
		r.eyes = allHands
	}
	r.seek(1, 0)
	return r
}

// newReplayAt opens a record at a moment, as the player to move saw it.
func newReplayAt(a *app, rec *record.Record, at moment) *replay {
	r := newReplay(a, rec)
	r.seek(at.round, at.moves)
	r.eyes, r.lesson = r.match.Turn(), at
	return r
}

func (r *replay) seek(round, moves int) {
	r.round = min(max(round, 1), len(r.log))
	r.moves = min(moves, len(r.log[r.round-1].Moves))
	r.match = r.record.Match.Rewind(r.round, r.moves)
	r.board.reset()
	if r.round == len(r.log) && r.spoils() {
		r.eyes = rules.NoSeat
	}
}

// spoils reports whether the last round has secrets that nobody has asked to see.
func (r *replay) spoils() bool {
	return !r.peeking && r.record.Match.Status() == rules.Playing
}

// step goes one move on or back, and reports whether there was one.
func (r *replay) step(by int) bool {
	switch moves := r.moves + by; {
	case 0 <= moves && moves <= len(r.log[r.round-1].Moves):
		r.seek(r.round, moves)
	case by > 0 && r.round < len(r.log):
		r.seek(r.round+1, 0)
	case by < 0 && r.round > 1:
		r.seek(r.round-1, len(r.log[r.round-2].Moves))
	default:
		return false
	}
	return true
}

func (r *replay) leave() { r.running = nil }

func (r *replay) press(msg tea.KeyMsg) tea.Cmd {
	a, wasRunning := r.app, r.running != nil
	r.running, r.notice = nil, ""
	across := key.Matches(msg, keyLeft, keyRight) && !r.board.unfolded
	switch {
	case !across && r.board.press(msg, true):
	case key.Matches(msg, keyBack):
		return a.pop()
	case key.Matches(msg, keySpace) && !wasRunning && r.step(1):
		return r.run()
	case key.Matches(msg, keyRight, keyEnter):
		r.step(1)
	case key.Matches(msg, keyLeft):
		r.step(-1)
	case key.Matches(msg, keyDown, keyPageDown) && r.round < len(r.log):
		r.seek(r.round+1, 0)
	case key.Matches(msg, keyDown, keyPageDown, keyEnd):
		r.seek(len(r.log), len(r.log[len(r.log)-1].Moves))
	case key.Matches(msg, keyUp, keyPageUp) && r.moves > 0:
		r.seek(r.round, 0)
	case key.Matches(msg, keyUp, keyPageUp):
		r.seek(r.round-1, 0)
	case key.Matches(msg, keyHome):
		r.seek(1, 0)
	case key.Matches(msg, keyEyes):
		return r.nextEyes()
	default:
		return r.open(msg)
	}
	return nil
}

// peek asks before it does something that shows hidden tiles, and marks the match.
func (r *replay) peek(do func() tea.Cmd) tea.Cmd {
	return r.app.confirmPeek(len(r.log), func() tea.Cmd {
		if err := r.app.store.Mark(r.record.File, record.Peek); err != nil {
			r.notice = "The tiles stay hidden, because the match cannot be marked: " + err.Error() + "."
			return nil
		}
		r.peeking = true
		r.record.Use(record.Peek)
		return do()
	})
}

// playOn starts a new match from the moment shown.
func (r *replay) playOn() tea.Cmd {
	if r.round == len(r.log) && r.spoils() {
		return r.peek(r.playOn)
	}
	fork := r.record.Fork(r.round, r.moves)
	if r.record.Match.Status() != rules.MatchOver {
		fork.Seeded = false // The seed would deal the tiles that are still to be played for.
	}
	return r.app.home(newTable(r.app, sitting.Adopt(fork, r.app.store)))
}

// nextEyes shows other hands, and asks first if that would spoil a round.
func (r *replay) nextEyes() tea.Cmd {
	if r.spoils() {
		return r.peek(r.nextEyes)
	}
	r.eyes = allHands + rules.Seat(cycle(int(r.eyes-allHands), 1, len(r.record.Seats)-int(allHands)))
	return nil
}

// open takes the keys that lead to another screen.
func (r *replay) open(msg tea.KeyMsg) tea.Cmd {
	switch a, o := r.app, r.match.Options(); {
	case key.Matches(msg, keyPlayOn) && r.match.Status() != rules.MatchOver:
		return r.playOn()
	case key.Matches(msg, keyScores):
		return a.push(newScoreSheet(a, r.match.View(rules.NoSeat), r.cast()))
	case key.Matches(msg, keyPast):
		return a.push(newPastMoves(a, r.view(), r.cast()))
	case key.Matches(msg, keyRules):
		return a.push(newRulesPage(a, o.Game(), o))
	default:
		return nil
	}
}

// run asks for the next step of a replay that plays by itself.
func (r *replay) run() tea.Cmd {
	const shortest = 100 * time.Millisecond
	pause := max(pauses[r.app.settings.Pace], shortest)
	if r.match.Status() != rules.Playing {
		pause *= 4 // A result takes longer to read.
	}
	tick := new(replayTick)
	r.running = tick
	return tea.Tick(pause, func(time.Time) tea.Msg { return tick })
}

func (r *replay) handle(msg tea.Msg) tea.Cmd {
	if tick, ok := msg.(*replayTick); !ok || tick != r.running {
		return nil
	}
	if r.running = nil; r.step(1) {
		return r.run()
	}
	return nil
}

func (r *replay) click(at image.Point) tea.Cmd {
	if _, used := r.board.click(at); !used {
		r.running = nil
		r.step(1)
	}
	return nil
}

func (r *replay) cast() words.Cast { return words.Cast{Names: r.record.Names(), You: rules.NoSeat} }

func (r *replay) view() *rules.View { return r.match.View(max(r.eyes, rules.NoSeat)) }

func (r *replay) draw(width, height int) string {
	view, cast := r.view(), r.cast()
	seats := slices.Clone(r.record.Seats)
	for seat := range view.Options().Seats() {
		seats[seat].Level = r.record.LevelAt(seat, r.round, r.moves)
	}
	scene := sceneOf(view, seats, cast)
	scene.Title, scene.Recent, scene.Turned = "Replay: "+view.Options().Game().String(), 1, turnedUp(view)
	scene.Say = append(r.app.warned(), r.status())
	if r.notice != "" {
		scene.Say = []styled.Line{styled.Text(styled.Bad, r.notice)}
	}
	if r.round == len(r.log) && r.spoils() {
		scene.Turned = nil // Showing them again would do the remembering.
	}
	if view.Over() {
		scene.Panel = resultPanel(view, cast)
	} else if view.Options().HandSize() > 0 {
		r.showHands(&scene)
	}
	if at := r.lesson; at.round == r.round && at.moves == r.moves {
		scene.Say = at.say
		if r.eyes == view.Turn() && at.better != (rules.Move{}) {
			var p picker
			p.reset(view, scene.Hand.Tiles)
			p.show(at.better)
			p.dress(&scene)
		}
	}
	return r.board.draw(scene, r.app.theme, width, height)
}

func (r *replay) showHands(scene *render.Scene) {
	for seat := range r.match.Options().Seats() {
		switch r.eyes {
		case seat:
			scene.Hand.Tiles, scene.Hand.Fresh = sitting.Arranged(scene.View, nil), freshTiles(scene.View)
		case allHands:
			scene.Seats[seat].Hand = sitting.Arranged(r.match.View(seat), nil)
		}
	}
}

// turnedUp returns the tiles of a grid that the last move left face up.
func turnedUp(view *rules.View) []rules.TurnedUp {
	for _, event := range slices.Backward(view.History()) {
		if both := sitting.Turned(event); both != nil {
			return both
		}
		if first, ok := event.(rules.TurnedUp); ok {
			return []rules.TurnedUp{first}
		}
	}
	return nil
}

func (r *replay) status() styled.Line {
	where := fmt.Sprintf("Round %d of %d, move %d of %d. ", r.round, len(r.log), r.moves, len(r.log[r.round-1].Moves))
	var seen string
	switch {
	case r.match.Options().HandSize() == 0:
		if r.round == len(r.log) && r.spoils() {
			seen = "The tiles stay face down."
		}
	case r.eyes == allHands:
		seen = "All hands are up."
	case r.eyes == rules.NoSeat:
		seen = "Hands are hidden."
	default:
		seen = "As " + r.record.Seats[r.eyes].Name + " saw it."
	}
	return styled.Line{styled.Accent.Span(where), styled.Normal.Span(seen)}
}

func (r *replay) keys() []key.Binding {
	play := doing(keySpace, "play")
	if r.running != nil {
		play = doing(keySpace, "pause")
	}
	keys := slices.Concat(r.board.keys(true), []key.Binding{keyStep, keyRound, play})
	if r.match.Options().HandSize() > 0 {
		keys = append(keys, keyEyes)
	} else if r.spoils() {
		keys = append(keys, doing(keyEyes, "show the tiles"))
	}
	if r.match.Status() != rules.MatchOver {
		keys = append(keys, keyPlayOn)
	}
	return slices.Concat(keys, []key.Binding{keyBack}, r.board.foldKeys(),
		[]key.Binding{keyScores, keyPast, keyRules, doing(keyHome, "start"), doing(keyEnd, "end")})
}
