//go:build browser && unix

package browser_test

import (
	"fmt"
	"io"
	"net"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"dominoes/internal/record"
	"dominoes/internal/testkit/ptytest"
	"dominoes/rules"
)

// A relay stands between a browser and a server, as a signal that can be lost.
type relay struct {
	net.Listener
	mu    sync.Mutex
	down  bool
	conns []net.Conn
}

func newRelay(tb testing.TB, server string) *relay {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	r := &relay{Listener: listener}
	tb.Cleanup(func() { _ = r.Close(); r.cut(true) })
	go func() {
		for near, err := r.Accept(); err == nil; near, err = r.Accept() {
			r.join(near, server)
		}
	}()
	return r
}

func (r *relay) join(near net.Conn, server string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		_ = near.Close()
		return
	}
	far, err := net.Dial("tcp", server)
	if err != nil {
		_ = near.Close()
		return
	}
	r.conns = append(r.conns, near, far)
	go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
	go func() { _, _ = io.Copy(near, far); _ = near.Close() }()
}

func (r *relay) cut(down bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.conns {
		_ = c.Close()
	}
	r.down, r.conns = down, nil
}

// A hosting is the real program, hosting a table in a terminal.
type hosting struct {
	*ptytest.Terminal
	tb                 testing.TB
	code, sshPort, web string
}

var invitations = regexp.MustCompile(`(?s)ssh -p (\d+) .*http://(127\.0\.0\.1:\d+)/([A-Z0-9]{4}-[A-Z0-9]{4})`)

func startHosting(tb testing.TB, args ...string) hosting {
	tb.Helper()
	term := ptytest.Start(tb, ptytest.Config{}, slices.Concat([]string{"host"}, args, []string{"--listen", "127.0.0.1", "--ssh-port", "0", "--web-port", "0"})...)
	found := invitations.FindStringSubmatch(term.WaitUntil("both invitations", invitations.MatchString))
	return hosting{term, tb, found[3], found[1], found[2]}
}

// saved peeks at the host's save, once that has so many moves.
func (h hosting) saved(moves int) *rules.Match {
	h.tb.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(5 * time.Millisecond) {
		for _, path := range h.Home.Saves() {
			if r, err := record.ReadFile(path); err == nil && r.Match.MoveCount() >= moves {
				return r.Match
			}
		}
	}
	h.Fatalf("move %d was never made", moves)
	return nil
}

// sshGuest joins with the system's own client.
func (h hosting) sshGuest(name string) *ptytest.Terminal {
	term := ptytest.Start(h.tb, ptytest.Config{Shell: fmt.Sprintf("exec ssh -F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "+
		"-o PubkeyAuthentication=no -o LogLevel=error -p %s %s@127.0.0.1", h.sshPort, h.code)})
	term.WaitFor("Your name:")
	term.Send(name, ptytest.Enter)
	h.WaitFor(name)
	return term
}

func barHas(term *ptytest.Terminal, words string, has bool) {
	term.WaitUntil(fmt.Sprintf("a help bar with %q being %t", words, has), func(screen string) bool {
		return strings.Contains(screen[strings.LastIndex(screen, "\n")+1:], words) == has
	})
}

// choose returns a legal move. In a grid it peeks, to miss for a while and then pair.
func choose(m *rules.Match) rules.Move {
	const misses = 3
	for _, move := range m.Legal() {
		r := m.Round()
		if r.Apply(move); (r.Played() != m.Table().Played()) == (m.MoveCount() >= 2*misses || move.Lays()) {
			return move
		}
	}
	return m.Legal()[0]
}

// play makes a move by touch. Of a tile's places it takes whichever the page previews.
func (p *page) play(move rules.Move) {
	p.Helper()
	p.await(the("#tray.turn"))
	p.moves(func() {
		switch {
		case move.Kind() == rules.KindFlip:
			p.tap(labelled("Turn up " + move.Cell().String()))
		case move.Lays():
			p.tap(the(fmt.Sprintf(`#hand [aria-label^="%s,"]`, move.Tile())))
			p.await(the("#ghosts .chosen"))
			if move.Kind() == rules.KindStack {
				p.tap(the("#targets button"))
				p.tap(the(`[data-tap="play"]`))
			} else {
				p.tap(the(fmt.Sprintf("#targets [aria-label^=%q]", eval[string](p, the("#say")+".firstChild.textContent"))))
			}
		default:
			p.tap(the(`[data-tap="press"]`))
		}
	})
}

func TestAPhonePlaysARoundOfEveryGameWithATerminalAndAnSSHGuest(t *testing.T) {
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			t.Parallel()
			h := startHosting(t, game.Name(), "--players", "Ada,guest,guest", "--seed", "3", "--rule", "rounds=1")
			terminals := []*ptytest.Terminal{h.Terminal, h.sshGuest("Grace")}
			signal, p := newRelay(t, h.web), newPage(t, phone, still)
			p.join(signal.Addr().String(), strings.ToLower(h.code), "Noor")
			if eval[bool](p, "isSecureContext") {
				t.Fatal("the page has powers that it would lack on a home network")
			}
			const seat rules.Seat = 2
			turns, m := 0, h.saved(0)
			for m.Status() == rules.Playing {
				mover, move := m.Turn(), choose(m)
				if mover == seat {
					turns++
					p.interrupt(turns, signal, h)
					p.play(move)
				} else {
					barHas(terminals[mover], "enter ", true)
					terminals[mover].Send(":", move.String(), ptytest.Enter)
				}
				next := h.saved(m.MoveCount() + 1)
				if made := next.Log()[0].Moves[m.MoveCount()]; made.Kind() != move.Kind() || made.Lays() && made.Tile() != move.Tile() {
					t.Fatalf("%s was made in place of %s", made, move)
				}
				if m = next; len(m.View(rules.NoSeat).FaceUp()) == 2 {
					for _, term := range terminals {
						barHas(term, "space go on", true)
						term.Send("-", ptytest.Space) // The key between keeps it from being a repeat.
					}
					p.await(labelled("Go on"))
					p.moves(func() { p.tap(labelled("Go on")) })
				} else if mover != seat && m.Turn() != mover {
					barHas(terminals[mover], "enter ", false)
				}
			}
			if turns < 3 {
				t.Errorf("the phone had only %d turns", turns)
			}
			p.await(the("#result table"))
			total := eval[string](p, `[...document.querySelectorAll("#result tr")].find(row => row.cells[0].textContent === "Noor").cells[2].textContent`)
			if want := fmt.Sprint(m.Table().Total(seat)); total != want {
				t.Errorf("the page's total is %s, want %s", total, want)
			}
			for _, term := range terminals {
				term.WaitFor("is over")
			}
		})
	}
}

// interrupt reloads the page before its second turn, and cuts it off before its third.
func (p *page) interrupt(turn int, signal *relay, h hosting) {
	p.Helper()
	p.await(the("#tray.turn") + ` && document.title.includes("Your turn")`)
	const hand = `[...document.querySelectorAll("#hand button")].map(tile => tile.ariaLabel).join()`
	before := eval[string](p, hand)
	switch turn {
	case 2:
		p.do(chromedp.Reload())
	case 3:
		signal.cut(true)
		p.see("The connection is lost")
		h.WaitFor("Noor is away")
		signal.cut(false)
	}
	p.await(the("#tray.turn") + " && !" + the("#signal"))
	if after := eval[string](p, hand); after != before {
		p.Fatalf("the hand was %s, and has come back as %s", before, after)
	}
}

// BenchmarkTapToTerminal measures from a finger leaving the glass to the host's terminal
// showing the move. The goal is 100 ms.
func BenchmarkTapToTerminal(b *testing.B) {
	p, waited, worst := newPage(b, phone, still), time.Duration(0), time.Duration(0)
	for b.Loop() {
		h := startHosting(b, "draw", "--players", "guest,Ada", "--seed", "1")
		p.join(h.web, h.code, "Noor")
		p.await(the("#tray.turn"))
		p.tap(the("#hand .fits"))
		at := p.find(the("#targets button"))
		h.WaitFor("Noor is thinking")
		p.touch(input.DispatchTouchEventTypeTouchStart, time.Second, at)
		start := time.Now()
		p.touch(input.DispatchTouchEventTypeTouchEnd, 30*time.Millisecond)
		h.WaitFor("Noor led")
		waited, worst = waited+time.Since(start), max(worst, time.Since(start))
		h.HangUp()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waited.Seconds()*1000/float64(b.N), "ms/tap")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
