package web

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/present"
	"dominoes/internal/serve/web/snapshot"
)

// A sitting is a page at a table.
type sitting struct {
	*socket
	game     *hotseat.Client
	camera   snapshot.Camera
	ordering hotseat.Ordering // by which to sort the hand next
	advice   chan message     // nil unless a tip is being looked for
}

func sit(s *socket, client *host.Client) *sitting {
	game := hotseat.Sit(client)
	return &sitting{socket: s, game: game, ordering: hotseat.FirstOrdering(game.View.Options().Game())}
}

// play sends a whole snapshot after every change, so a page needs nothing that it
// has missed. It returns why the page is no longer at the table.
func (s *sitting) play(ctx context.Context) error {
	for changed := true; s.game.Gone == nil; {
		if changed {
			s.send(message{Table: s.camera.Take(&s.game.State)})
		}
		select {
		case <-s.game.News:
			s.game.Refresh()
			changed = true
		case r := <-s.requests:
			changed = s.answer(ctx, r)
		case m := <-s.advice:
			s.send(m)
			s.advice, changed = nil, false
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return s.game.Gone
}

// answer carries out a request, and reports whether the table may look different.
func (s *sitting) answer(ctx context.Context, r request) bool {
	switch g := s.game; r.Do {
	case doSize:
		s.camera.Room = r.Room
	case doSort:
		if g.Hand() != nil {
			g.Arrange(s.ordering.Sort(g.View))
			s.send(message{Notice: "Sorted " + s.ordering.String() + "."})
			s.ordering = s.ordering.Next(g.View.Options().Game())
		}
	case doRules:
		s.send(message{Rules: snapshot.RulesOf(g.View.Options())})
		return false
	case doTip:
		s.findTip(ctx)
		return false
	default:
		asked := r.ofHost()
		if asked == nil {
			s.send(message{})
			return false
		}
		// A stale request is one that was sent twice, or that the next snapshot answers.
		if err := g.Send(asked); err != nil && !errors.Is(err, host.ErrStale) {
			s.send(message{Refusal: g.Cast.Refusal(err)})
		}
	}
	return true
}

// ofHost returns what a request asks of the host, or nil.
func (r request) ofHost() host.Request {
	return map[verb]host.Request{
		doMove:    host.Move{Position: r.At, Seat: r.Seat, Move: r.move, DrawOn: true},
		doGoOn:    host.GoOn{Position: r.At},
		doRematch: host.Rematch{Position: r.At},
		doUndo:    host.Undo{},
		doSay:     host.Say{Text: r.Text},
		doArrange: host.Arrange{Seat: r.Seat, Hand: r.hand},
		doFill:    host.FillSeats{},
		doDisband: host.Disband{},
	}[r.Do]
}

// findTip sets the coach to work, unless it is. The table plays on meanwhile.
func (s *sitting) findTip(ctx context.Context) {
	if s.advice != nil {
		return
	}
	advice, find, state := make(chan message, 1), s.game.Tip(), s.game.State
	s.advice = advice
	go func() {
		defer func() {
			if failure := recover(); failure != nil {
				s.log.Error("a tip failed", "panic", fmt.Sprint(failure), "stack", string(debug.Stack()))
				advice <- message{Refusal: "There is no tip for this move."}
			}
		}()
		found, err := find(ctx)
		switch {
		case err != nil:
			advice <- message{Refusal: state.Cast.Refusal(err)}
		case state.View.Check(found.Move) != nil:
			advice <- message{Refusal: state.Cast.Refusal(host.ErrStale)}
		default:
			advice <- message{Tip: &tip{state.Position(), found.Move.String(), present.TipLabel + present.Tip(state.View, found, state.Address)}}
		}
	}()
}
