package cli

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"dominoes/internal/store"
	"dominoes/internal/text"
)

// savesFolder gives the test its own files, with some saves played on one evening.
func savesFolder(t *testing.T, saves map[string]string) string {
	t.Helper()
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	dir, played := store.Default().SavesDir(), time.Date(2025, 3, 14, 20, 15, 0, 0, time.Local)
	for name, contents := range saves {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(path, []byte(contents), 0o600), os.Chtimes(path, played, played)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestWithNoSaves(t *testing.T) {
	savesFolder(t, nil)
	for line, want := range map[string]string{"saves": "No saved matches yet", "stats": "No results yet", "saves --json": "", "stats --json": ""} {
		got := outcomeOf(t, "", strings.Fields(line)...)
		if got.status != exitOK || !strings.HasPrefix(got.out, want) || (want == "") != (got.out == "") {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestDamagedSavesAreListedWithTheRest(t *testing.T) {
	sound := textOf(t, fiveUpRecord)
	dir := savesFolder(t, map[string]string{"c.dom": "junk", "b.dom": sound + "used hints", "a.dom": strings.Replace(sound, "seed 42", "used undo", 1)})
	want := `2025-03-14 20:15  damaged
  c.dom:1: this is not a record: one begins with the line "dominoes 1"
2025-03-14 20:15  Five-Up, round 1, Noor to play, damaged
  Ada: 0, Noor (expert): 2
  b.dom:14: a "used" line must come before the first round
2025-03-14 20:15  Five-Up, round 1, Noor to play, with undo
  Ada: 0, Noor (expert): 2
  a.dom
`
	if got := outcomeOf(t, "", "saves"); got.status != exitOK || strings.ReplaceAll(got.out, dir+string(filepath.Separator), "") != want {
		t.Errorf("got %+v", got)
	}
	if got := outcomeOf(t, "", "saves", "--json"); strings.Count(got.out, `"error":`) != 2 || strings.Count(got.out, `"unreadable"`) != 1 {
		t.Errorf("got %+v", got)
	}
	if got := outcomeOf(t, "", "stats"); got.out != "Ada\n  Five-Up\n    1 unfinished\n" || strings.Count(got.errs, "\n") != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestAFilesNameNeverReachesTheTerminalAsControlCodes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file can have such a name")
	}
	const name = "\x1b[2J\u009b\x7f\u202e.dom"
	dir := savesFolder(t, map[string]string{name: textOf(t, fiveUpRecord), "bad" + name: ""})
	for _, line := range []string{"saves", "saves --json", "stats"} {
		got := outcomeOf(t, "", strings.Fields(line)...)
		if all := strings.ReplaceAll(got.out+got.errs, "\n", ""); all != text.Clean(all) {
			t.Errorf("%s printed %q", line, all)
		}
	}
	var first savedMatch
	err := json.NewDecoder(strings.NewReader(outcomeOf(t, "", "saves", "--json").out)).Decode(&first)
	if err != nil || first.Path != filepath.Join(dir, "bad"+name) {
		t.Errorf("got the path %q, and %v", first.Path, err)
	}
}
