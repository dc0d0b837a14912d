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

// hold fails unless a listing and today's lines are the same. With -promise it adds
// what is new, provided that nothing is gone.
func hold(t *testing.T, listing string, today []string) {
	t.Helper()
	path := filepath.Join("testdata", listing)
	today = slices.Compact(slices.Sorted(slices.Values(today)))
	gone, added := compare(read(t, path), today)
	for _, line := range gone {
		t.Errorf("removed or changed: %s", line)
	}
	if *promise && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(today, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range added {
		t.Errorf("not in %s (go test ./internal/contract -promise adds it, for good): %s", listing, line)
	}
}

// compare returns the lines that only a listing has, and those that only today has.
func compare(listing string, today []string) (gone, added []string) {
	var listed []string
	for line := range strings.Lines(listing) {
		listed = append(listed, strings.TrimSpace(line))
	}
	return without(listed, today), without(today, listed)
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestEveryRemovalChangeAndAdditionIsNoticed(t *testing.T) {
	gone, added := compare("func Changed(int)\nfunc Kept()\nfunc Removed()\n", []string{"func Added()", "func Changed(uint)", "func Kept()"})
	if want := []string{"func Changed(int)", "func Removed()"}; !slices.Equal(gone, want) {
		t.Errorf("gone: got %q, want %q", gone, want)
	}
	if want := []string{"func Added()", "func Changed(uint)"}; !slices.Equal(added, want) {
		t.Errorf("added: got %q, want %q", added, want)
	}
}
