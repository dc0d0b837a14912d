package contract

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var promise = flag.Bool("promise", false, "add what is new to the listings")

// hold fails for each line of a listing that is not among today's.
func hold(t *testing.T, listing string, today []string) {
	t.Helper()
	path := filepath.Join("testdata", listing)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range broken(string(text), today) {
		t.Errorf("removed or changed: %s", line)
	}
	if *promise && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(slices.Sorted(slices.Values(today)), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func broken(listing string, today []string) (lines []string) {
	for line := range strings.Lines(listing) {
		if line = strings.TrimSpace(line); !slices.Contains(today, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestAnAdditionBreaksNoPromiseButARemovalOrAChangeDoes(t *testing.T) {
	got := broken("func Changed(int)\nfunc Kept()\nfunc Removed()\n", []string{"func Added()", "func Changed(uint)", "func Kept()"})
	if want := []string{"func Changed(int)", "func Removed()"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
