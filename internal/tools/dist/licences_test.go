package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheNoticesAreOfWhatIsLinkedForAPlatform(t *testing.T) {
	notices := string(must(platform{"linux", "amd64"}.notices()))
	for text, want := range map[string]bool{
		"==== Go ====": true, "The Go Authors": true, "github.com/spf13/cobra v": true, "Apache License": true,
		"Charmbracelet": true, "pgregory.net/rapid": false, "mousetrap": false,
	} {
		if strings.Contains(notices, text) != want {
			t.Errorf("%q: its being there should be %t", text, want)
		}
	}
}

func TestALibraryWithNoLicenceStopsTheRelease(t *testing.T) {
	dir := t.TempDir()
	if _, err := noticeIn(dir); err == nil {
		t.Error("nothing was taken for a notice")
	}
	if err := os.WriteFile(filepath.Join(dir, "README.md"), []byte("# It\n\n## License\n\nMIT\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := string(must(noticeIn(dir))); got != "## License\n\nMIT\n" {
		t.Errorf("got %q", got)
	}
}
