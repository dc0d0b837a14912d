package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
)

// examplesIn returns the blocks of code in one language on a page of the manual.
func examplesIn(t *testing.T, page, language string) (blocks []string) {
	t.Helper()
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(textOf(t, "../manual/"+page), -1) {
		blocks = append(blocks, match[1])
	}
	if blocks == nil {
		t.Fatalf("%s has no example in %s", page, language)
	}
	return blocks
}

// runExamples holds what follows each prompt to what the command prints, once tidied.
func runExamples(t *testing.T, blocks []string, tidy func(string) string) {
	t.Helper()
	for _, example := range strings.Split(strings.Join(blocks, ""), "$ dominoes ")[1:] {
		line, want, _ := strings.Cut(example, "\n")
		got := outcomeOf(t, "", strings.Fields(line)...)
		if printed := tidy(got.out + got.errs); printed != want {
			t.Errorf("dominoes %s prints\n%s", line, printed)
		}
	}
}

func TestTheExamplesOnThePageAboutRecords(t *testing.T) {
	records, commands := examplesIn(t, "records.md", "dom"), examplesIn(t, "records.md", "console")
	match, retyped, saved := records[0], records[1], records[2]
	if got, want := recordtest.Parse(t, retyped).Bytes(), recordtest.Parse(t, match).Bytes(); string(got) != string(want) {
		t.Errorf("the retyped record reads as\n%s", got)
	}
	if got := recordtest.Parse(t, saved).Bytes(); string(got) != saved {
		t.Errorf("the save is written as\n%s", got)
	}
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"match.dom": match, "wrong.dom": strings.Replace(match, "draw", "pass", 1), "slip.dom": strings.Replace(records[3], "4-1@6-1", "6-4@6-6", 1),
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	runExamples(t, commands, func(s string) string { return s })
}

func TestTheExamplesOnThePageAboutSaves(t *testing.T) {
	dir := savesFolder(t, map[string]string{"2025-03-14-block-5b1e03c9.dom": examplesIn(t, "records.md", "dom")[2]})
	runExamples(t, examplesIn(t, "saves.md", "console"), func(s string) string {
		s = regexp.MustCompile(`(20:15:00)[^"]*`).ReplaceAllString(s, "${1}Z")
		s = strings.ReplaceAll(s, `\\`, `\`)
		return strings.ReplaceAll(s, dir+string(filepath.Separator), "/home/ada/.local/share/dominoes/saves/")
	})

	config := t.TempDir()
	if err := os.WriteFile(filepath.Join(config, "settings.toml"), []byte(examplesIn(t, "saves.md", "toml")[0]), 0o600); err != nil {
		t.Fatal(err)
	}
	settings, err := store.At("", config).LoadSettings(render.Themes())
	if err != nil || settings.Pace != store.PaceFast || !settings.Setups["five-up"].Seats[1].Open {
		t.Errorf("the settings read as %+v, %v", settings, err)
	}
}
