//go:build unix

package e2e_test

import (
	"slices"
	"testing"
	"time"

	"dominoes/internal/testkit/ptytest"
)

// BenchmarkFirstFrame reports the median time from starting the program to its
// first whole frame, on a terminal that answers no questions.
func BenchmarkFirstFrame(b *testing.B) {
	for name, args := range map[string][]string{"menu": nil, "table": hotSeatDraw} {
		b.Run(name, func(b *testing.B) {
			ptytest.Binary(b)
			var waits []time.Duration
			for b.Loop() {
				c, start := ptytest.Config{Home: ptytest.NewHome(b), Mute: true}, time.Now()
				term := ptytest.Start(b, c, args...)
				term.WaitFor("? keys")
				waits = append(waits, time.Since(start))
				term.Send(ptytest.CtrlC)
				term.Wait()
			}
			slices.Sort(waits)
			b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "ms-to-frame")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkIdleTable reports the share of a core that a table uses while it waits
// for a key: what a run that idles costs beyond one that leaves at once.
func BenchmarkIdleTable(b *testing.B) {
	const idle = 10 * time.Second
	cost := func(wait time.Duration) time.Duration {
		term := ptytest.Start(b, ptytest.Config{Home: ptytest.NewHome(b), Width: 200, Height: 60}, hotSeatDraw...)
		term.WaitFor(barHandOver)
		term.Press(ptytest.Space)
		time.Sleep(wait)
		term.Send("q")
		state := term.Wait()
		return state.UserTime() + state.SystemTime()
	}
	var used time.Duration
	for b.Loop() {
		used += cost(idle) - cost(0)
	}
	b.ReportMetric(100*used.Seconds()/idle.Seconds()/float64(b.N), "%-of-a-core")
	b.ReportMetric(0, "ns/op")
}
