package contract

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/cli"
)

const sample = "testdata/match.dom"

// examples has, for each command with --json, arguments that make it print all of
// its fields.
var examples = map[string][]string{
	"arena":  {"block", "--players", "greedy,random", "--deals", "2", "--matches"},
	"check":  {"--trace", sample},
	"hint":   {"testdata/turn.dom"},
	"review": {sample},
	"saves":  {},
	"serve":  {"--ssh-port", "0", "--web-port", "0"},
	"stats":  {"--grade"},
}

func TestJSONFields(t *testing.T) {
	finished := read(t, sample)
	data := t.TempDir()
	t.Setenv("XDG_DATA_HOME", data)
	saves := filepath.Join(data, "dominoes", "saves")
	if err := os.MkdirAll(saves, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"finished.dom": strings.Replace(finished, "\nseat ", "\ntitle The final\nseat ", 1), "damaged.dom": "", "notes.dom": read(t, "testdata/notes.dom")} {
		if err := os.WriteFile(filepath.Join(saves, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.CopyFS(filepath.Join(data, "dominoes", "pads"), os.DirFS("../pad/testdata/format1")); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, cmd := range cli.Root().Commands() {
		if cmd.Flags().Lookup("json") == nil {
			continue
		}
		var out, errs strings.Builder
		ctx, stop := context.WithCancel(t.Context())
		if cmd.Name() == "serve" {
			stop() // It then stops as soon as it has listened.
		}
		cli.Run(ctx, append([]string{cmd.Name(), "--json"}, examples[cmd.Name()]...), strings.NewReader(""), &out, &errs)
		if stop(); out.Len() == 0 {
			t.Errorf("%s needs an example that prints something: %s", cmd.Name(), &errs)
		}
		for line := range strings.Lines(out.String()) {
			var object map[string]any
			if err := json.Unmarshal([]byte(line), &object); err != nil {
				t.Fatal(err)
			}
			lines = append(lines, fields(cmd.Name()+" ", object)...)
		}
	}
	everyTagIsAmong(t, lines)
	hold(t, "json.txt", lines)
}

// fields lists the path and the type of everything in a JSON value.
func fields(path string, value any) (lines []string) {
	switch v := value.(type) {
	case nil:
	case map[string]any:
		for name, field := range v {
			lines = append(lines, fields(path+"."+name, field)...)
		}
	case []any:
		for _, item := range v {
			lines = append(lines, fields(path+"[]", item)...)
		}
	case float64:
		lines = []string{path + " number"}
	default:
		lines = []string{fmt.Sprintf("%s %T", path, v)}
	}
	return lines
}

// everyTagIsAmong catches a field that the examples leave out, because it is empty.
func everyTagIsAmong(t *testing.T, lines []string) {
	t.Helper()
	commands, _ := filepath.Glob("../cli/*.go") // The patterns are sound.
	reports, _ := filepath.Glob("../cli/report/*.go")
	sources := slices.Concat(commands, reports)
	for _, source := range slices.DeleteFunc(sources, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		for _, tag := range regexp.MustCompile(`json:"(\w+)`).FindAllStringSubmatch(read(t, source), -1) {
			if !slices.ContainsFunc(lines, regexp.MustCompile(`\.`+tag[1]+`\b`).MatchString) {
				t.Errorf("%s: no example prints the field %s", source, tag[1])
			}
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
