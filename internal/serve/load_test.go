//go:build unix

package serve_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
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

var (
	loadProfile = flag.String("load-profile", "", "the `file` for a profile of the server under load")
	loadMotion  = flag.String("load-motion", "on", "the players' setting of motion under load")
)

const (
	moveEvery = 2 * time.Second
	loadMoves = 10 // at each table
	promptly  = 100 * time.Millisecond
)

// A stopwatch takes a player's output, and notes when the first came since it was read.
type stopwatch struct {
	first chan time.Time
	bytes *atomic.Int64
}

func (s stopwatch) Write(p []byte) (int, error) {
	select {
	case s.first <- time.Now():
	default:
	}
	s.bytes.Add(int64(len(p)))
	return len(p), nil
}

// read waits for output, and returns when it came.
func (s stopwatch) read(patience time.Duration) time.Time {
	select {
	case at := <-s.first:
		return at
	case <-time.After(patience):
		return time.Now()
	}
}

// A busyTable is four people on screens of 80 × 24, and the moves that they will make.
type busyTable struct {
	code, path string
	match      *rules.Match // as it will be once they have
	steps      []rules.Step
	clients    [4]*sshtest.Client
	watches    [4]stopwatch
}

// newBusyTable leaves a table in a home, at a random point of a round.
func newBusyTable(b *testing.B, home ptytest.Home, game *rules.Game, random *rand.Rand) *busyTable {
	b.Helper()
	for {
		m := matchtest.Deal(b, matchtest.Options(b, game, 4), random.Uint64())
		for m.Status() == rules.Playing {
			matchtest.Play(b, m, m.Legal()[0])
		}
		if spare := m.MoveCount() - loadMoves; spare > 0 {
			from, tb := random.IntN(spare), &busyTable{code: club.NewCode()}
			tb.match, tb.steps = m.Rewind(1, from+loadMoves), m.View(rules.NoSeat).Steps()[from:][:loadMoves]
			tb.path = keepTable(b, home, tb.code, m.Rewind(1, from), names...)
			return tb
		}
	}
}

// play makes the table's moves, and returns how long each took from its Enter to the
// first frame at the last of the four screens. A move is typed well before its Enter,
// and well after the last has been seen, so that no other frame is on its way.
func (tb *busyTable) play(start time.Time) (took []time.Duration) {
	const typing, watching = moveEvery / 4, moveEvery / 2
	for i, step := range tb.steps {
		time.Sleep(time.Until(start.Add(time.Duration(i) * moveEvery)))
		tb.clients[step.Seat].Send(":", ansi.BracketedPasteStart, step.Move.String(), ansi.BracketedPasteEnd) // With Enter, it is three keys.
		time.Sleep(typing)
		for _, watch := range tb.watches {
			for len(watch.first) > 0 {
				<-watch.first
			}
		}
		sent, slowest := time.Now(), time.Duration(0)
		tb.clients[step.Seat].Enter("")
		for _, watch := range tb.watches {
			slowest = max(slowest, watch.read(time.Until(sent.Add(2*moveEvery))).Sub(sent))
		}
		took = append(took, slowest)
		time.Sleep(watching)
	}
	return took
}

// BenchmarkLoad has tables of four move every two seconds, with the server in a process
// of its own. Each run takes twenty seconds, so it wants -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	for _, players := range []int{50, 200, 500} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			for b.Loop() {
				load(b, (players+3)/4)
			}
		})
	}
}

func load(b *testing.B, count int) {
	b.Helper()
	home, random := ptytest.NewHome(b), rand.New(rand.NewPCG(1, 2))
	games := slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return g.Shape() == rules.ShapeGrid }) // Its turns wait for readers.
	for _, name := range names {
		home.Write(b, "people/"+string(identity(name))+"/settings.toml", fmt.Sprintf("motion = %q", *loadMotion))
	}
	empty := runClub(b, home)
	base := empty.usage()
	empty.signal(syscall.SIGTERM)

	tables := make([]*busyTable, count)
	for i := range tables {
		tables[i] = newBusyTable(b, home, games[i%len(games)], random)
	}
	server := runClub(b, home, "--limit", "per-address=1000")
	var sent atomic.Int64
	for _, tb := range tables {
		for seat, name := range names {
			tb.watches[seat] = stopwatch{make(chan time.Time, 1), &sent}
			tb.clients[seat] = server.visit(sshtest.Login{User: tb.code, Key: sshtest.Key(name), Out: tb.watches[seat]}.OnScreen())
		}
	}
	time.Sleep(moveEvery)
	seated := server.usage()
	time.Sleep(moveEvery)
	if *loadProfile != "" {
		_ = server.cmd.Process.Signal(syscall.SIGUSR2) // If it has gone, the next question says so.
	}
	sent.Store(0)
	before, start := server.usage(), time.Now()
	var playing sync.WaitGroup
	byTable := make([][]time.Duration, count)
	for i, tb := range tables {
		first := start.Add(time.Duration(random.Int64N(int64(moveEvery))))
		playing.Go(func() { byTable[i] = tb.play(first) })
	}
	playing.Wait()
	after, bytes := server.usage(), sent.Load()
	server.signal(syscall.SIGTERM)
	unmade := 0 // A table that falls a whole move behind types the rest out of turn.
	for i, tb := range tables {
		missing := tb.match.MoveCount() - must(record.ReadFile(tb.path)).Match.MoveCount()
		for move := loadMoves - missing; move < loadMoves; move++ {
			byTable[i][move] = 2 * moveEvery
			unmade++
		}
	}

	took, players := slices.Sorted(slices.Values(slices.Concat(byTable...))), float64(4*count)
	prompt, _ := slices.BinarySearch(took, promptly+1)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(unmade), "moves-unmade")
	b.ReportMetric(100*float64(prompt)/float64(len(took)), "%-in-100ms")
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "ms-p99")
	b.ReportMetric(100*(after.CPU-before.CPU).Seconds()/(loadMoves*moveEvery).Seconds(), "%-core")
	b.ReportMetric(100*(before.CPU-seated.CPU).Seconds()/moveEvery.Seconds(), "%-core-idle")
	b.ReportMetric(float64(after.Peak)/1e6, "MB")
	b.ReportMetric(float64(after.Peak-base.Peak)/1e3/players, "kB/player")
	b.ReportMetric(float64(bytes)/1e3/float64(len(took))/4, "kB-sent/move/player")
}
