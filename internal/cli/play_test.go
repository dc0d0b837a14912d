package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBadUsageGetsOneClearLineAndStatusTwo(t *testing.T) {
	savesFolder(t, nil)
	for line, want := range map[string]string{
		"plya":                     "did you mean play?",
		"draw":                     "did you mean dominoes play draw?",
		"help nothing":             `no command "nothing"`,
		"completion csh":           "bash, zsh, fish or powershell",
		"play":                     "name a game",
		"play drow":                "did you mean draw?",
		"play draw --what":         "unknown flag",
		"play draw --seed -1":      "--seed needs a whole number",
		"play draw --rule arms=3":  "it has target, rounds, hand, set",
		"play draw --rule hand":    "like target=50",
		"play draw --rule hand=20": "try hand=14 or set=9",
		"play draw --rule teams=yes --players A,B": "four players",
		"play cubano":                "did you mean cuban?",
		"cuban":                      "did you mean dominoes play cuban?",
		"play cuban --preset common": "cuban and common are both presets",
		"play block --preset cuban --preset jamaican": "cuban and jamaican are both presets",
		"play draw --preset cuban":                    "Cuban is a preset of Block, not of Draw",
		"play block --preset block":                   "it has common, dominican,",
		"play cuban --players A,B,C":                  "Cuban is for four players in partnerships, not 3",
		"play draw --preset usual":                    `no preset "usual": it has common`,
		"play draw --players Ada":                     "2 to 4 players, not 1",
		"play draw --players 3":                       "not their number",
		"play draw --players Ada,,Noor":               "seat 2: a name needs",
		"play draw --players Ada,ada":                 "already a player",
		"play draw --players Ada,bot:god":             "easy, medium, expert",
		"play \x1b[2J":                                "there is no game",
		"arena":                                       "arena needs a game",
		"arena draw":                                  "a level for each seat",
		"arena draw --players Ada,greedy":             "there is no bot level",
		"arena draw --players easy":                   "2 to 4 players, not 1",
		"arena draw --players easy,easy --deals 0":    "--deals must be 1 or more",
		"hint":               "hint needs a record",
		"hint --level god -": "there is no bot level",
		"resume drow":        "did you mean draw?",
	} {
		got := outcomeOf(t, "", strings.Fields(line)...)
		if got.status != exitUsage || got.out != "" || strings.Count(got.errs, "\n") != 1 ||
			!strings.Contains(got.errs, want) || strings.Contains(got.errs, "\x1b") {
			t.Errorf("dominoes %s: %+v, want %q", line, got, want)
		}
	}
}

func TestPlaySeatsAndRules(t *testing.T) {
	savesFolder(t, nil)
	for line, want := range map[string]string{
		"play Puerto Rican":                               "Puerto Rican, first to 500. Players: Player 1, Noor (medium bot), Otto (medium bot) and Pia",
		"play block --preset CUBAN --rule target=50":      "Cuban, first to 50.",
		"play cuban --preset cuban --rule hand=9":         "Block, first to 100.",
		"play cutthroat":                                  "Player 1, Noor (medium bot) and Otto (medium bot).",
		"play draw --rule teams=on":                       "Otto (medium bot) and Pia (medium bot).",
		"arena muggins --players greedy,greedy --deals 1": "Muggins: 2 rounds",
		"play Five Up":                                    "Five-Up, first to 61. Players: Player 1 and Noor (medium bot).",
		"play chickenfoot":                                "Player 1, Noor (medium bot), Otto (medium bot) and Pia (medium bot).",
		"play block --players Noor,BOT:Easy --preset common --rule hand=5": "Noor and Otto (easy bot).\nA hand is 5 tiles; the last round's winner leads",
	} {
		if got := outcomeOf(t, "", strings.Fields(line)...); got.status != exitOK || !strings.Contains(got.out, want) {
			t.Errorf("dominoes %s: %+v, want %q", line, got, want)
		}
	}
}

func TestASeedDealsTheSameWhoeverSitsAtTheTable(t *testing.T) {
	savesFolder(t, nil)
	hand := func(players, seed string) string {
		out := outcomeOf(t, "\n", "play", "skyscraper", "--players", players, "--seed", seed).out
		_, after, _ := strings.Cut(outcomeOf(t, "", "check", "--json", "--trace", newestSave(t)).out, `"hands"`)
		hands, _, found := strings.Cut(after, `"boneyard"`)
		if !found {
			t.Fatal(out)
		}
		return hands
	}
	if hand("Ada,Grace", "0") != hand("Noor,bot:easy", "0") || hand("Ada,Grace", "0") == hand("Ada,Grace", "1") {
		t.Error("the deal must follow the seed alone")
	}
}

// newestSave returns the path that the saves command lists first.
func newestSave(t *testing.T) string {
	t.Helper()
	return strings.TrimSpace(strings.Split(outcomeOf(t, "", "saves").out, "\n")[2])
}

func TestResumingAFileCopiesItAndPlaysOnPastDamage(t *testing.T) {
	savesFolder(t, nil)
	if got := outcomeOf(t, "", "resume"); got.status != exitFailed || !strings.Contains(got.errs, "no saved match") {
		t.Errorf("with no saves: %+v", got)
	}
	const damaged = "dominoes 1\ngame block\nrules hand=2 rounds=1\nseat human Ada\nseat greedy Noor\n" +
		"round\nhand 6-6 5-1\nhand 6-5 4-4\nmoves 6-6 6-5\nmoves 4-4\n"
	path := filepath.Join(t.TempDir(), "match.dom")
	if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	got := outcomeOf(t, "5-1\n", "resume", path)
	if !strings.Contains(got.out, "match.dom:10:") || !strings.Contains(got.out, "You win") || textOf(t, path) != damaged {
		t.Errorf("%+v", got)
	}
	if copied := textOf(t, newestSave(t)); !strings.Contains(copied, "\nseed ") {
		t.Errorf("the copy has no seed:\n%s", copied)
	}
	if got := outcomeOf(t, "", "replay"); !strings.Contains(got.out, "Ada wins the match") {
		t.Errorf("the copy replays as %+v", got)
	}
}
