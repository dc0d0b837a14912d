//go:build unix

package e2e_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func reviewsOf(home ptytest.Home) []string {
	files, _ := filepath.Glob(filepath.Join(home.Data(), "reviews", "*.cache")) // The pattern is sound.
	return files
}

func TestAMatchIsReviewedWhileItIsPlayed(t *testing.T) {
	t.Parallel()
	home := ptytest.NewHome(t)
	home.Configure(t, "pace = \"instant\"\ncoach = \"master\"")
	term := ptytest.Start(t, ptytest.Config{Home: home}, "play", "block", "--players", "Ada,bot:easy", "--rule", "hand=5", "--rule", "rounds=1", "--seed", "3")
	term.WaitFor("Your turn")
	term.Send("w")
	term.WaitFor("unseen", "who is likeliest", "boneyard", "%: ")
	term.Send("w")
	term.WaitFor("pips: by number")
	term.Send("w")
	playToTheEnd(t, term, rules.Block)
	for end := time.Now().Add(time.Minute); reviewsOf(home) == nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			term.Fatalf("no review is cached")
		}
	}
	term.Send("v")
	term.WaitFor("The swing", "Skill: ", "Luck: ", "o open hands")
	term.Send("o")
	term.WaitFor("With all hands open", "Round 1  Ada ended")

	run := func(args ...string) string {
		command := ptytest.Start(t, ptytest.Config{Home: home, Shell: `"$@" | cat`, Height: 80}, args...)
		command.Wait()
		return command.Screen()
	}
	if said := run("stats"); !strings.Contains(said, "points a decision") || strings.Contains(said, "leaves out") {
		t.Errorf("the statistics are\n%s", said)
	}
	cached := run("review")
	if err := os.WriteFile(reviewsOf(home)[0], []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	if fresh := run("review", "--level", "master"); fresh != cached || !strings.Contains(fresh, "Skill and luck") {
		t.Errorf("the cached review is\n%s\nand a fresh one\n%s", cached, fresh)
	}
}

func TestTheStatisticsGradeOlderMatchesAsTheyAreRead(t *testing.T) {
	t.Parallel()
	home := ptytest.NewHome(t)
	saves := filepath.Join(home.Data(), "saves")
	if err := os.MkdirAll(saves, 0o700); err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(5) {
		r := recordtest.Deal(t, rules.Block, 2, seed, rules.Setting{Name: rules.OptionRounds, Value: "1"})
		recordtest.Play(t, r, -1)
		if err := os.WriteFile(filepath.Join(saves, fmt.Sprint(seed, ".dom")), r.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	before := ptytest.Start(t, ptytest.Config{Home: home}, "stats")
	if before.Wait(); !strings.Contains(before.Screen(), "Progress leaves out 5 matches") {
		t.Errorf("at first the statistics are\n%s", before.Screen())
	}
	term := ptytest.Start(t, ptytest.Config{Home: home})
	term.WaitFor("Statistics")
	term.ClickOn("Statistics")
	term.WaitUntil("the grading to end", func(screen string) bool {
		return strings.Contains(screen, "easy bot's level") && strings.Contains(screen, "lower is better") && !strings.Contains(screen, "to go")
	})
	if got := len(reviewsOf(home)); got != 5 {
		t.Errorf("%d reviews are cached", got)
	}
	term.Send("i")
	term.WaitFor("Ideas most often missed", ", Block: ", "take the lesson")
}
