//go:build unix

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dominoes/internal/store"
	"dominoes/rules"
)

func TestTheManualsTwoBotsPlayEveryGameAlike(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("it needs Python")
	}
	dir := filepath.Join(t.TempDir(), "my bots")
	script := writeFile(t, filepath.Join(dir, "mine.py"), examplesIn(t, "engines.md", "python")[0])
	build := exec.Command("go", "build", "-o", "mine", writeFile(t, filepath.Join(dir, "mine.go"), examplesIn(t, "engines.md", "go")[0]))
	build.Dir = dir
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	savesFolder(t, nil)
	writeFile(t, store.Default().SettingsPath(), fmt.Sprintf("[engines]\npy = \"python3 '%s'\"\n", script))
	for _, game := range rules.Games() {
		// Both at once would turn up the same two tiles of a grid for ever.
		var standings []string
		for _, bot := range []string{"py", "go"} {
			got := outcomeOf(t, "", "arena", game.Name(), "--players", bot+",greedy", "--deals", "3", "--json", "--engine", fmt.Sprintf("go=%q", filepath.Join(dir, "mine")))
			_, standing, played := strings.Cut(got.out, `{"level":"`+bot+`"`)
			if standings = append(standings, standing); got.status != exitOK || !played || standing != standings[0] {
				t.Errorf("%s in %s gave %+v, after %s", bot, game, got, standings[0])
			}
		}
	}
}

// firstLegal is the command of an engine that makes its first legal move.
const firstLegal = `sh -c 'while read -r line; do line=${line#*\"legal\":[\"}; echo "{\"move\":\"${line%%\"*}\"}"; done'`

func TestAMatchWithAnEngineOpensWithoutItAndOffersALevel(t *testing.T) {
	savesFolder(t, nil)
	got := outcomeOf(t, "1\n1\n1\n1\nq\n", "play", "block", "--players", "Ada,bot:mine", "--seed", "1", "--engine", "mine="+firstLegal)
	if got.status != exitOK || strings.Count(got.out, "Noor played") < 3 {
		t.Fatalf("playing gave %+v", got)
	}
	saves, _ := filepath.Glob(filepath.Join(store.Default().SavesDir(), "*.dom"))
	if text := textOf(t, saves[0]); !strings.Contains(text, "\nseat engine:mine Noor\n") || strings.Contains(text, "sh -c") {
		t.Errorf("the save is\n%s", text)
	}
	if got := outcomeOf(t, "1\nq\n", "resume", "--engine", "mine="+firstLegal); got.status != exitOK || strings.Contains(got.out, "Who plays") {
		t.Errorf("resuming with it gave %+v", got)
	}
	got = outcomeOf(t, "nobody\nExpert\n1\nq\n", "resume")
	if got.status != exitOK || !strings.Contains(got.out, "Engine mine is not named") || strings.Count(got.out, "Who plays for Noor instead") != 2 {
		t.Errorf("resuming without it gave %+v", got)
	}
	if text := textOf(t, saves[0]); !regexp.MustCompile(`\nreseat 2 expert\nmoves \S+ \S+`).MatchString(text) {
		t.Errorf("the save is\n%s", text)
	}
}

func TestAnEngineThatFailsIsAnErrorAndTheMatchStaysSaved(t *testing.T) {
	savesFolder(t, nil)
	for _, line := range []string{"arena block --players mine,greedy", "play block --players bot:mine,bot --seed 1"} {
		got := outcomeOf(t, "", append(strings.Fields(line), "--engine", "mine=false")...)
		if got.status != exitFailed || !regexp.MustCompile(`^engine mine, to move for seat \d in round 1 after \d moves?, ended with exit status 1\n$`).MatchString(got.errs) {
			t.Errorf("%s gave %+v", line, got)
		}
	}
	if got := outcomeOf(t, "", "saves"); !strings.Contains(got.out, "Noor (mine)") {
		t.Errorf("the saves are %+v", got)
	}
}

func TestBadEnginesAreBadUsageOnTheLineAndAWarningInTheSettings(t *testing.T) {
	savesFolder(t, nil)
	for flag, want := range map[string]string{"mine": "write a name and a command", "expert=x": "no engine may be called expert", "other=x": `no bot level "mine"`} {
		if got := outcomeOf(t, "", "arena", "draw", "--players", "mine,greedy", "--engine", flag); got.status != exitUsage || !strings.Contains(got.errs, want) {
			t.Errorf("--engine %s gave %+v", flag, got)
		}
	}
	path := writeFile(t, store.Default().SettingsPath(), "[engines]\nmine = \"true\"\nbad = [\"a\", \"b\"]\n")
	got := outcomeOf(t, "", "arena", "draw", "--players", "mine,greedy", "--deals", "1", "--engine", "mine="+firstLegal)
	if got.status != exitOK || !strings.HasPrefix(got.errs, path+":3: an engine is one command in quotes") {
		t.Errorf("it gave %+v", got)
	}
}
