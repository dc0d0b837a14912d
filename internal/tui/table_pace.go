package tui

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/sitting"
	"dominoes/internal/store"
	"dominoes/rules"
)

// pauses is how long each of the bots' moves stays on the screen before the next.
var pauses = map[store.Pace]time.Duration{
	store.PaceSlow:   1800 * time.Millisecond,
	store.PaceNormal: 900 * time.Millisecond,
	store.PaceFast:   300 * time.Millisecond,
}

// A botMoved message is the answer to a bot's thinking. It is stale, and dropped,
// once the work that it was part of has been stopped.
type botMoved struct {
	work context.Context
	move rules.Move
	err  error
}

// A paused message ends a pause at a table that nobody is playing at.
type paused struct{ work context.Context }

// pace starts what happens by itself: a bot's move, and at a table of bots alone,
// turning tiles down again.
func (t *table) pace() tea.Cmd {
	work, hurry, pause := t.work, make(chan struct{}), pauses[t.app.settings.Pace]
	t.hurry = hurry
	if t.hurried {
		pause = 0
	}
	switch phase := t.sitting.Phase(); {
	case phase == sitting.BotsTurn:
		thought := t.sitting.Thought()
		if legal := thought.View.Legal(); !legal[0].Lays() && legal[0].Kind() != rules.KindDone {
			pause /= 2 // There is less to take in.
		}
		return func() tea.Msg {
			timer := time.NewTimer(pause)
			move, err := thought.Move(work)
			wait(work, timer, hurry)
			return botMoved{work, move, err}
		}
	case phase == sitting.Showing && len(t.sitting.People()) == 0:
		return func() tea.Msg {
			wait(work, time.NewTimer(2*pause), hurry)
			return paused{work}
		}
	default:
		t.hurried = false
		return nil
	}
}

func wait(work context.Context, timer *time.Timer, hurry <-chan struct{}) {
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-hurry:
	case <-work.Done():
	}
}

func (t *table) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case botMoved:
		if msg.work != t.work || t.work.Err() != nil {
			return nil
		}
		if msg.err == nil {
			msg.err = t.sitting.PlayOn(msg.move)
		}
		return t.answer(msg.err)
	case paused:
		if msg.work == t.work && t.work.Err() == nil {
			t.sitting.TurnDown()
			return t.sync()
		}
	case tipFound:
		if msg.work == t.work && t.work.Err() == nil {
			t.showTip(msg)
		}
	}
	return nil
}

// goOn does what Space does, which is never a move.
func (t *table) goOn() tea.Cmd {
	switch t.sitting.Phase() {
	case sitting.BotsTurn:
		if !t.hurried {
			t.hurried = true
			close(t.hurry)
		}
		return nil
	case sitting.HandOver:
		t.sitting.TakeKeyboard()
	case sitting.Showing:
		t.sitting.TurnDown()
	case sitting.RoundOver:
		t.sitting.NextRound()
	case sitting.MatchOver:
		if t.guide != nil {
			return t.guide.finish()
		}
		return nil
	default:
		return nil
	}
	return t.sync()
}
