package version

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestVersionNamesTheReleaseAndTheCommit(t *testing.T) {
	if got := String(); !strings.HasPrefix(got, release+" (commit ") {
		t.Errorf("the version is %q", got)
	}
	revision := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}
	for want, settings := range map[string][]debug.BuildSetting{
		"unknown":            nil,
		"0123456789ab":       {revision, {Key: "vcs.modified", Value: "false"}},
		"0123456789ab-dirty": {revision, {Key: "vcs.modified", Value: "true"}},
	} {
		if got := commitOf(settings); got != want {
			t.Errorf("a build with %v names %q, want %q", settings, got, want)
		}
	}
}
