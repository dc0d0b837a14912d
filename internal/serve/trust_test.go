//go:build unix

package serve_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"dominoes/internal/host"
	"dominoes/internal/serve"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/sshtest"
	"dominoes/rules"
)

// sent plays a match's first round again, one step to a second of a bubble's time, and
// returns every byte that goes to the player who is then to move, and to two watchers.
func sent(t *testing.T, m *rules.Match, onScreen bool, hostKey []byte) (outputs []string) {
	t.Helper()
	inBubble(t, func(t *testing.T) {
		s := inMemory(t, func(c *serve.Config) { _ = os.WriteFile(filepath.Join(c.Dir, hostKeyFile), hostKey, 0o600) })
		tb := s.table(m.Rewind(1, 0), names[:3]...)
		var clients []*sshtest.Client
		for seat := range m.Options().Seats() {
			l := guest(names[seat])
			// On a grid, players in lines of text would race each other to go on.
			if seat == m.Turn() && onScreen || seat != m.Turn() && m.Options().Has(rules.TraitPairs) {
				l = l.OnScreen()
			}
			clients = append(clients, s.visit(l))
			settle()
		}
		observers := []*sshtest.Client{clients[m.Turn()], s.join(guest("Wanda").OnScreen(), "Wanda"), s.join(guest("Walt"), "Walt")}
		for _, move := range m.Log()[0].Moves {
			settle()
			mover := clients[tb.own.Latest().Public.Turn()]
			if mover != observers[0] && m.Options().Has(rules.TraitHands) {
				mover.Enter("sort") // The order of a hand is as secret as its tiles.
				settle()
			}
			tb.changes(t, func() { play(mover, move.String()) })
			tb.await(t, "two tiles to be turned down", func(u host.Update) bool { return u.Phase != host.Showing })
		}
		for _, c := range observers {
			looks := []string{"hand\n", "scores\n", "out\n", "table\n"}
			if c.IsScreen() {
				looks = []string{"w", "s", ptytest.Esc, "p", ptytest.Esc}
			}
			for _, look := range looks {
				settle()
				c.Send(look)
			}
		}
		settle()
		for _, c := range observers {
			outputs = append(outputs, c.Output())
		}
	})
	return outputs
}

func TestEveryByteIsTheSameWhenHiddenTilesAreSwapped(t *testing.T) {
	hostKey := must(os.ReadFile(filepath.Join(onLoopback(t).Dir, hostKeyFile)))
	for name, game := range matchtest.SweepGames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random, compared := rand.New(rand.NewPCG(1, 2)), 0
			for m := range matchtest.Positions(t, matchtest.Options(t, game, 3), 4) {
				if m.MoveCount() < 5 {
					continue
				}
				other := matchtest.Swapped(m, random)
				if other == nil {
					continue
				}
				one, two := sent(t, m, compared == 0, hostKey), sent(t, other, compared == 0, hostKey)
				for i, who := range []string{"a guest", "a watcher on a screen", "a watcher in lines"} {
					if at := firstDifference(one[i], two[i]); at >= 0 {
						t.Fatalf("after %d moves, %s is sent\n%.200q or\n%.200q", m.MoveCount(), who, one[i][max(at-80, 0):], two[i][max(at-80, 0):])
					}
				}
				if compared++; compared == 2 {
					return
				}
			}
			t.Errorf("only %d positions were compared", compared)
		})
	}
}

func firstDifference(a, b string) int {
	if a == b {
		return -1
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}

func TestNobodyMovesForAnother(t *testing.T) {
	eitherWay(t, func(t *testing.T, l sshtest.Login) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Grace", "Ada")
		s.visit(guest("Grace"))
		waiting := s.visit(l)
		l.Key = sshtest.Key("Alan")
		for _, c := range []*sshtest.Client{waiting, s.join(l, "Alan")} {
			for _, line := range []string{"skip", "undo", "redo", "bots", ":6-6", "6-6", "1", ""} {
				settle()
				c.Enter(line)
			}
		}
		if settle(); tb.moves() != 0 {
			t.Errorf("%d moves were made for Grace", tb.moves())
		}
	})
}

// A borrowedKey shows one key, and cannot sign with it.
type borrowedKey struct {
	ssh.Signer
	shown ssh.PublicKey
}

func (k borrowedKey) PublicKey() ssh.PublicKey { return k.shown }

type silentKey struct{ ssh.Signer }

func (silentKey) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return nil, errors.New("the key is someone else's")
}

func TestAKeyThatHasNotSignedTakesNoSeat(t *testing.T) {
	for name, key := range map[string]ssh.Signer{
		"only shown":        silentKey{sshtest.Key("Ada")},
		"signed by another": borrowedKey{sshtest.Key("Alan"), sshtest.Key("Ada").PublicKey()},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				s := inMemory(t)
				tb := s.table(drawForTwo(t), "Ada", "Grace")
				l := sshtest.Login{User: code, Key: key}
				if _, silent := key.(silentKey); silent { // The server has said yes to the key, and the client goes on without.
					s.visit(l).WaitFor("Your name")
				} else if _, err := l.Connect(s.dial(home)); err == nil {
					t.Error("a false signature was let in")
				}
				if tb.presence(0) != host.Away {
					t.Error("Ada's seat was taken")
				}
			})
		})
	}
}

func TestANameTakesNoSeat(t *testing.T) {
	eitherWay(t, func(t *testing.T, l sshtest.Login) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		l.Key = sshtest.Key("Alan")
		c := s.visit(l)
		c.WaitFor("Your name")
		c.Enter("ADA")
		c.WaitFor("already a player called")
		if tb.presence(0) != host.Away {
			t.Error("Ada's seat was taken")
		}
	})
}

func TestNamesAndTalkPutNoControlCodeOnAScreen(t *testing.T) {
	codes := []string{"\x1b]0;T\a", "\x1b[6n", "\u009b6n", "\x9b6n", "\a", "\b", "\u202e", "\x0e", "\x00"}
	eitherWay(t, func(t *testing.T, l sshtest.Login) {
		s := inMemory(t, func(c *serve.Config) { c.Limits.Talk = 1000 })
		s.table(matchtest.Deal(t, matchtest.Options(t, rules.Draw, 3), 1), "Grace", "Alan")
		readers := []*sshtest.Client{s.visit(guest("Grace")), s.visit(guest("Alan").OnScreen())}
		typed := func(text string) string {
			if l.Term == "" {
				return text
			}
			return "\x1b[200~" + text + "\x1b[201~"
		}
		for i, control := range codes {
			l.Key = sshtest.Key(control)
			c := s.visit(l)
			c.WaitFor("Your name")
			c.Enter(typed("E" + control + string(rune('a'+i))))
			if settle(); c.Shows("Your name") {
				c.Enter(fmt.Sprint("Eve ", i))
			}
			settle()
			say(c, typed("hi"+control+"there"))
			for _, reader := range readers {
				reader.WaitFor("there")
			}
			settle()
		}
		for _, reader := range readers {
			output := reader.Output()
			if i := slices.IndexFunc(codes, func(control string) bool { return strings.Contains(output, control) }); i >= 0 {
				t.Errorf("%q reached a terminal", codes[i])
			}
		}
	})
}
