//go:build unix

package engine

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var mine = Player{Level: "engine:mine"}

// scripted returns a table with one engine, which is a shell's script, and the file that
// is the script's $0.
func scripted(t *testing.T, script string) (*Table, string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "log")
	table := NewTable(player.Engines{mine.Level: {"sh", "-c", script, file}})
	t.Cleanup(table.Close)
	return table, file
}

func linesOf(t *testing.T, file string) []string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(data))
}

// withChild begins a script that starts another process, and logs the ids of both.
const withChild = `sleep 600 </dev/null >/dev/null 2>&1 & echo $$ $! >"$0"; `

// allGone fails unless the processes in a log end. A killed one may take a moment, and
// stays a zombie where nobody reaps orphans.
func allGone(t *testing.T, log string) {
	t.Helper()
	for _, id := range linesOf(t, log) {
		for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
			state, err := exec.Command("ps", "-o", "stat=", "-p", id).Output()
			if errors.As(err, new(*exec.ExitError)) || strings.Contains(string(state), "Z") {
				break
			}
			if err != nil || time.Since(start) > 5*time.Second {
				t.Fatalf("process %s is left behind: %s %v", id, state, err)
			}
		}
	}
}

func TestAFailureIsNamedAndLeavesNoProcess(t *testing.T) {
	const legal = `echo '{"move":"6-1@6-6"}'`
	for script, want := range map[string]string{
		`read line; echo hello; sleep 600`:                       `answered "hello", and not a line like {"move":"6-1@6-6"}`,
		`read line; echo '{"move":7}'; sleep 600`:                `and not a line like`,
		`read line; printf '\033[2J\n'; sleep 600`:               `answered "\x1b[2J"`,
		`read line; echo '{"move":"pass"}'; sleep 600`:           `answered "pass", which is not one of its legal moves`,
		`read line; echo '{"move":"5-5@6-6"}'; sleep 600`:        `which is not one of its legal moves`,
		`read line; printf 'one\n\033[1mKeyError\n' >&2; exit 3`: `ended with exit status 3 (it last said: `,
		`exit 0`:                   `ended with exit status 0`,
		`kill -SEGV $$`:            `ended with signal: segmentation fault`,
		`read line; cat /dev/zero`: `wrote a line over the limit of 64 KiB`,
		`read line; printf '{"move":"6-1@6-6"}\nmore\n'; sleep 9`: `wrote a line that was not asked for, "more"`,
		`read line; while :; do ` + legal + `; done`:              `wrote a line that was not asked for`,
	} {
		t.Run(script, func(t *testing.T) {
			table, log := scripted(t, withChild+script)
			_, err := table.Choose(t.Context(), mine, twoMoves(t))
			if err == nil { // The first line was an answer.
				<-table.running[mine].gone
				_, err = table.Choose(t.Context(), mine, twoMoves(t))
			}
			const position = "engine mine, to move for seat 1 in round 1 after 3 moves, "
			if err == nil || !strings.HasPrefix(err.Error(), position) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\x1b") {
				t.Errorf("the error is %q, want %q", err, want)
			}
			allGone(t, log)
		})
	}
}

func TestSilenceIsAFailure(t *testing.T) {
	table, log := scripted(t, withChild+`trap '' TERM; read line; echo '{"move":"6-1@6-6"}'; sleep 600`)
	if _, err := table.Choose(t.Context(), mine, twoMoves(t)); err != nil {
		t.Fatal(err)
	}
	table.patience = time.Second / 20
	if _, err := table.Choose(t.Context(), mine, twoMoves(t)); err == nil || !strings.Contains(err.Error(), "gave no answer in 0.05 seconds") {
		t.Errorf("the error is %v", err)
	}
	allGone(t, log)
}

func TestAProgramThatIsMissingOrUnnamedIsAnError(t *testing.T) {
	for want, named := range map[string]player.Engines{
		`could not be started: there is no program "/`:         {mine.Level: {filepath.Join(t.TempDir(), "nothing")}},
		`could not be started: there is no program "no\x1bne"`: {mine.Level: {"no\x1bne"}},
		"permission denied":        {mine.Level: {t.TempDir()}},
		"engine mine is not named": nil,
	} {
		if _, err := NewTable(named).Choose(t.Context(), mine, twoMoves(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestAProgramIsStartedOncePerSeatAndSeesItsInputEnd(t *testing.T) {
	table, log := scripted(t, `echo start >>"$0"; while read line; do echo '{"move":"2|6", "why":"so"}'; done; echo end >>"$0"`)
	for i := range 6 {
		if move, err := table.Choose(t.Context(), Player{i % 2, mine.Level}, twoMoves(t)); err != nil || move.String() != "6-2@6-6" {
			t.Fatalf("it plays %v, %v", move, err)
		}
	}
	if table.Close(); strings.Join(linesOf(t, log), " ") != "start start end end" {
		t.Errorf("the programs logged %q", linesOf(t, log))
	}
}

func TestOneThatStaysAtTheEndIsKilled(t *testing.T) {
	t.Parallel()
	table, log := scripted(t, withChild+`read line; echo '{"move":"6-1"}'; sleep 600`)
	if _, err := table.Choose(t.Context(), mine, twoMoves(t)); err != nil {
		t.Fatal(err)
	}
	table.Close()
	allGone(t, log)
}

func TestAForcedMoveIsNotAskedFor(t *testing.T) {
	table, _ := scripted(t, `exit 1`)
	forced := matchtest.Deal(t, matchtest.Options(t, rules.Block, 4), 1)
	if move, err := table.Choose(t.Context(), mine, forced.View(forced.Turn())); err != nil || move.String() != "6-6" {
		t.Errorf("it plays %v, %v", move, err)
	}
}

func TestTheAnswerToAQuestionThatWasTakenBackIsPassedOver(t *testing.T) {
	table, gate := scripted(t, `read line; until [ -e "$0" ]; do sleep 0.01; done; echo '{"move":"6-1"}'; read line; echo '{"move":"6-2"}'`)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second/20)
	defer cancel()
	if _, err := table.Choose(ctx, mine, twoMoves(t)); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("the error is %v", err)
	}
	if err := os.WriteFile(gate, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if move, err := table.Choose(t.Context(), mine, twoMoves(t)); err != nil || move.String() != "6-2@6-6" {
		t.Errorf("it plays %v, %v", move, err)
	}
}

func TestARoundThatNeverEndsIsStopped(t *testing.T) {
	table, _ := scripted(t, `exit 1`)
	m := matchtest.Read(t, "game concentration\nseat human A\nseat human B\nround\nmoves"+strings.Repeat(" a1 b1", mostMoves/2))
	if _, err := table.Choose(t.Context(), mine, m.View(m.Turn())); err == nil || !strings.Contains(err.Error(), "after 5000 moves, is stopped") {
		t.Errorf("the error is %v", err)
	}
}
