package tui

import (
	"slices"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/hotseat"
	"dominoes/internal/terminal"
	"dominoes/rules"
)

// BenchmarkMotionFrames steps through a replay at 200 by 60, from a player's seat. It times
// the whole view of each frame, at its best of all runs, and reports the slowest of them.
func BenchmarkMotionFrames(b *testing.B) {
	for _, c := range []struct {
		name     string
		game     *rules.Game
		players  int
		settings []string
	}{
		{"block-4", rules.Block, 4, nil},
		{"five-up-4", rules.FiveUp, 4, []string{"set=9", "hand=13"}},
		{"chicken-foot-12", rules.ChickenFoot, 12, nil},
		{"mexican-train-12", rules.MexicanTrain, 12, nil},
		{"skyscraper-2", rules.Skyscraper, 2, nil},
		{"concentration-2", rules.Concentration, 2, nil},
	} {
		b.Run(c.name, func(b *testing.B) {
			rec := dealt(b, c.game, c.players, 1, 1, c.settings...)
			for rec.Match.Status() == rules.Playing {
				advance(b, rec)
			}
			var best []time.Duration
			for b.Loop() {
				clock, n := drive(b, tempStore(b), Replay(rec)).animated(), 0
				clock.resize(200, 60)
				clock.press("e")
				for range rec.Match.MoveCount() {
					for clock.press("right"); ; n++ {
						start := time.Now()
						clock.app.View()
						if took := time.Since(start); n == len(best) {
							best = append(best, took)
						} else {
							best[n] = min(best[n], took)
						}
						if !clock.tick() {
							n++
							break
						}
					}
				}
			}
			slices.Sort(best)
			b.ReportMetric(best[len(best)/2].Seconds()*1000, "ms-median")
			b.ReportMetric(best[len(best)-1].Seconds()*1000, "ms-slowest")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkMotionBytes plays each game at 140 by 42 in true colour: a round against a bot, one
// against three, and one between two people. It reports what Bubble Tea writes for a move if it skips no frame.
func BenchmarkMotionBytes(b *testing.B) {
	for _, game := range rules.Games() {
		b.Run(game.Name(), func(b *testing.B) {
			var costs []int
			for b.Loop() {
				_, most := game.Players()
				for seed, seats := range [][2]int{{2, 1}, {min(most, 4), 1}, {2, 2}} {
					clock := driveRecord(b, dealt(b, game, seats[0], seats[1], uint64(seed))).animated()
					clock.resize(140, 42)
					clock.app.window.Pace = 100 * time.Millisecond // Long enough to film a move before the next.
					wire := newWire(b)
					for _, frames := range clock.filmRound() {
						wire.cost(frames[:1])
						costs = append(costs, wire.cost(frames[1:]))
					}
				}
			}
			slices.Sort(costs)
			b.ReportMetric(float64(costs[len(costs)/2])/1000, "kB-median")
			b.ReportMetric(float64(costs[len(costs)-1])/1000, "kB-most")
			b.ReportMetric(float64(len(costs)/b.N), "moves")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// filmRound plays on for the person until the round is over. It returns the frames of each
// move that came by itself, from the still one before it.
func (c *clock) filmRound() (moves [][]string) {
	var news []tea.Cmd
	for !c.game.View.Over() {
		var msg tea.Msg
		switch {
		case len(news) > 0 && c.game.Phase == hotseat.Waiting:
			msg, news = news[0](), news[1:]
		case c.game.Phase == hotseat.Choosing:
			c.press(":")
			c.write(suggestion(c.tb, c.record).String())
			msg = terminal.Key('\r')
		default:
			msg = terminal.Key(' ')
		}
		before, count := c.app.View(), c.game.View.MoveCount()
		if batch, ok := msg.(tea.BatchMsg); ok {
			news = append(news, batch...)
		} else if _, cmd := c.app.Update(msg); cmd != nil {
			news = append(news, cmd)
		}
		if frames := c.film(); c.game.View.MoveCount() == count+1 && !c.game.View.Over() {
			moves = append(moves, append([]string{before}, frames...))
		}
	}
	return moves
}

// A wire is a Bubble Tea program that shows the frames that it is sent, and counts its bytes.
type wire struct {
	program *tea.Program
	written chan int
	last    string
}

type shownFrame string

func (f shownFrame) Init() tea.Cmd { return nil }
func (f shownFrame) View() string  { return string(f) }

func (f shownFrame) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if next, ok := msg.(shownFrame); ok {
		return next, nil
	}
	return f, nil
}

func newWire(b *testing.B) *wire {
	b.Helper()
	w := &wire{written: make(chan int, 100)}
	w.program = tea.NewProgram(shownFrame(""), tea.WithInput(nil), tea.WithOutput(w), tea.WithAltScreen(), tea.WithFPS(120), tea.WithoutSignalHandler())
	go func() { _, _ = w.program.Run() }()
	b.Cleanup(w.program.Kill)
	w.program.Send(tea.WindowSizeMsg{Width: 140, Height: 42})
	return w
}

// Write implements [io.Writer]. It counts frames, which come whole and have many rows.
func (w *wire) Write(p []byte) (int, error) {
	if slices.Contains(p, '\n') {
		w.written <- len(p)
	}
	return len(p), nil
}

// cost returns the bytes that some frames take, each after the last.
func (w *wire) cost(frames []string) (bytes int) {
	for _, frame := range frames {
		if frame != w.last {
			w.program.Send(shownFrame(frame))
			bytes, w.last = bytes+<-w.written, frame
		}
	}
	return bytes
}
