//go:build unix

package e2e_test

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

	"dominoes/internal/record"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
	"dominoes/rules"
)

var kills = flag.Int("kills", 4, "how many times to end the program in each way")

// The moments of the kills are left to chance on purpose. Whichever they are, the
// test must pass.
func TestAMatchLosesNoMoveThatWasShownHoweverTheProgramEnds(t *testing.T) {
	subtest.Together(t, map[string]func(*ptytest.Terminal){
		"SIGKILL":         func(term *ptytest.Terminal) { term.Signal(syscall.SIGKILL) },
		"SIGTERM":         func(term *ptytest.Terminal) { term.Signal(syscall.SIGTERM) },
		"SIGHUP":          func(term *ptytest.Terminal) { term.Signal(syscall.SIGHUP) },
		"closed terminal": (*ptytest.Terminal).HangUp,
	}, func(t *testing.T, kill func(*ptytest.Terminal)) {
		const killsPerMatch = 10 // Too few for a match to end.
		var home ptytest.Home
		var before []string
		moves := 0
		for i := range *kills {
			args := []string{"resume"}
			if i%killsPerMatch == 0 {
				home, before = hastyHome(t), nil
				args = []string{"play", "draw", "--players", "Ada,Grace,bot:easy", "--rule", "target=10000", "--seed", fmt.Sprint(i)}
			}
			term := ptytest.Start(t, ptytest.Config{Home: home}, args...)
			first, last := playUntilKilled(term, kill)

			after := positions(saved(t, home))
			if len(after) < len(before) || !slices.Equal(after[:len(before)], before) {
				t.Fatalf("the save had %q, and now has %q", before, after)
			}
			for _, shown := range []string{first, last} {
				if since := after[max(len(before)-1, 0):]; !slices.Contains(since, shown) {
					t.Fatalf("the screen showed %q, and the save has only %q", shown, since)
				}
			}
			moves, before = moves+len(after)-len(before), after
		}
		t.Logf("%d kills, %d moves and deals", *kills, moves)
	})
}

// playUntilKilled plays as fast as it can, and a random while after the screen has
// first moved on it ends the program. It returns the first and last positions shown.
func playUntilKilled(term *ptytest.Terminal, kill func(*ptytest.Terminal)) (first, last string) {
	first = onScreen(term.WaitUntil("the table", func(screen string) bool { return onScreen(screen) != "" }))
	stop := make(chan struct{})
	go func() {
		for {
			select {
			case <-stop:
				return
			case <-time.After(rand.N(8 * time.Millisecond)):
				term.Send(ptytest.Space, ptytest.Enter)
			}
		}
	}()
	defer close(stop)
	term.WaitUntil("a move", func(screen string) bool { return onScreen(screen) != first })
	time.Sleep(rand.N(100 * time.Millisecond))
	last = onScreen(term.Screen())
	kill(term)
	term.Wait()
	// A program that had no time to tidy up has left its very last frame.
	if left := onScreen(term.Screen()); left != "" {
		last = left
	}
	return first, last
}

var (
	headerPattern = regexp.MustCompile(`^ Draw +round (\d+) .* boneyard (\d+)`)
	seatPattern   = regexp.MustCompile(`(▶?) \pL[^▶\d]* \d+ pts? +(\d+) tiles?`)
)

// onScreen sums up the position on a screen: the round, the boneyard, whose turn it
// is and how many tiles each seat holds. Every move changes that.
func onScreen(screen string) string {
	header := headerPattern.FindStringSubmatch(screen)
	if header == nil {
		return ""
	}
	position := header[1:]
	for _, seat := range seatPattern.FindAllStringSubmatch(screen, -1) {
		position = append(position, seat[1]+seat[2])
	}
	return atRest(strings.Join(position, " "))
}

// atRest leaves the seats out of a position in which nobody is to move, as a round's
// result does.
func atRest(position string) string {
	if strings.Contains(position, "▶") {
		return position
	}
	return strings.Join(strings.Fields(position)[:2], " ") + " over"
}

// positions sums up every position of a record as [onScreen] does.
func positions(r *record.Record) (all []string) {
	for m := range r.Positions() {
		table := m.Table()
		position := fmt.Sprint(table.Round(), table.Boneyard())
		for seat := range m.Options().Seats() {
			position += fmt.Sprint(" ", map[rules.Seat]string{table.Turn(): "▶"}[seat], table.Held(seat))
		}
		all = append(all, atRest(position))
	}
	return all
}
