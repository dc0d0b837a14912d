//go:build unix

package serve_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/club"
	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/sshtest"
	"dominoes/rules"
)

var blows = flag.Int("blows", 8, "how many times the soak cuts clients or kills the server")

// A party is the people at one table of the soak: one with a key, one with a token, and
// one on a screen. They play one round, so that a tile names a move.
type party struct {
	code, path string
	clients    [3]*sshtest.Client
	named      bool
	shown      map[rules.Tile]bool // as played, to anyone
}

func (p *party) login(seat int) sshtest.Login {
	return []sshtest.Login{
		{User: p.code, Key: sshtest.Key("Ada")}, {User: p.code + "+" + token}, sshtest.Login{User: p.code, Key: sshtest.Key("Zoë")}.OnScreen(),
	}[seat]
}

// sitDown connects whoever is not there, and fails unless they speak from their own seat.
func (p *party) sitDown(server *process, blow int) (returned int) {
	for seat, c := range p.clients {
		if c != nil && !c.Ended() {
			continue
		}
		c = server.visit(p.login(seat))
		if p.clients[seat] = c; !p.named {
			giveName(c, names[seat])
			continue
		}
		say(c, fmt.Sprint("back ", blow))
		c.WaitUntil("their remark", func() bool {
			return strings.Contains(ansi.Strip(c.Output()), fmt.Sprintf("%s: “back %d”", names[seat], blow))
		})
		returned++
	}
	p.named = true
	return returned
}

// nudge has everyone make a move if they can.
func (p *party) nudge(tick int) {
	for _, c := range p.clients {
		if !c.IsScreen() && c.Shows(yourMove) {
			c.Enter("1")
		} else if c.IsScreen() && tick%10 == 0 {
			c.Enter("-") // The dash keeps Enter from being taken for a repeat.
		}
	}
}

// playAWhile returns at a random moment, with moves on their way.
func playAWhile(parties []*party, random *rand.Rand) {
	for tick := range 1 + random.IntN(30) {
		time.Sleep(time.Millisecond)
		for _, p := range parties {
			p.nudge(tick)
		}
	}
	time.Sleep(time.Duration(random.IntN(1000)) * time.Microsecond)
}

var played = regexp.MustCompile(`(?:led|played) (\d-\d)`)

// check fails unless the save has every move that anyone has been shown.
func (p *party) check(t *testing.T) *rules.Match {
	t.Helper()
	for _, c := range p.clients {
		for _, found := range played.FindAllStringSubmatch(ansi.Strip(c.Output()), -1) {
			p.shown[must(rules.ParseTile(found[1]))] = true
		}
	}
	m := must(record.ReadFile(p.path)).Match
	for tile := range p.shown {
		if !m.Table().Played().Has(tile) {
			t.Fatalf("%s was shown to be played, and the save has %v", tile, m.Log()[0].Moves)
		}
	}
	return m
}

func TestNoShownMoveIsLostHoweverClientsAndServersEnd(t *testing.T) {
	t.Parallel()
	home, random, options := ptytest.NewHome(t), rand.New(rand.NewPCG(1, uint64(*blows))), matchtest.Options(t, rules.Draw, 3, "rounds=1")
	var (
		parties                      [3]*party
		server                       *process
		idle                         int // goroutines
		kills, matches, shown, backs int
	)
	start := func(blow int) {
		for i, p := range parties {
			if p == nil || p.check(t).Status() == rules.MatchOver {
				if matches++; p != nil {
					shown += len(p.shown)
				}
				p = &party{code: club.NewCode(), shown: map[rules.Tile]bool{}}
				p.path, parties[i] = keepTable(t, home, p.code, matchtest.Deal(t, options, uint64(blow*len(parties)+i))), p
			}
		}
		server = runClub(t, home, "--limit", "talk=1000000")
		idle = server.usage().Goroutines
	}
	everyone := func() (clients []*sshtest.Client) {
		for _, p := range parties {
			clients = append(clients, p.clients[:]...)
		}
		return clients
	}
	leavesNothing := func() {
		for _, c := range everyone() {
			c.Cut()
		}
		for deadline := time.Now().Add(sshtest.Patience); server.usage().Goroutines > idle; time.Sleep(5 * time.Millisecond) {
			if time.Now().After(deadline) {
				server.signal(syscall.SIGQUIT)
				t.Fatalf("more than %d goroutines are left:\n%s", idle, server.log.Output())
			}
		}
	}

	start(0)
	for blow := 1; ; blow++ {
		for _, p := range parties {
			backs += p.sitDown(server, blow)
		}
		if blow > *blows {
			break
		}
		playAWhile(parties[:], random)

		struck, way := everyone(), random.IntN(6)
		switch way {
		case 0, 1:
			server.signal(syscall.SIGKILL)
		case 2:
			if status := server.signal(syscall.SIGTERM); status != 0 {
				t.Fatalf("the server stopped with status %d", status)
			}
		case 3:
			leavesNothing()
		default:
			struck = slices.DeleteFunc(struck, func(*sshtest.Client) bool { return random.IntN(2) == 0 })
			for _, c := range struck {
				c.Cut()
			}
		}
		for _, c := range struck {
			c.WaitForEnd()
		}
		for _, p := range parties {
			p.check(t)
		}
		if server.out.Ended() {
			if kills++; strings.Contains(server.log.Output(), "level=ERROR") {
				t.Fatalf("the server logged:\n%s", server.log.Output())
			}
			start(blow)
		}
	}
	leavesNothing()
	for _, p := range parties {
		shown += len(p.shown)
	}
	t.Logf("%d blows, %d of them to the server: %d matches, %d tiles shown to be played, %d returns to a seat", *blows, kills, matches, shown, backs)
	if shown == 0 || backs == 0 {
		t.Error("nothing was put to the test")
	}
}
