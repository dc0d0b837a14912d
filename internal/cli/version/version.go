// Package version names the build.
package version

import (
	"cmp"
	"runtime/debug"
)

// release is the program's version. The names of the archives follow it.
const release = "1.0.0"

// commit is set by the Makefile, which can ask git where Go cannot or may not.
var commit string

// String returns what --version prints after the program's name.
func String() string {
	var settings []debug.BuildSetting
	if info, ok := debug.ReadBuildInfo(); ok {
		settings = info.Settings
	}
	return release + " (commit " + cmp.Or(commit, commitOf(settings)) + ")"
}

// commitOf names the commit that Go stamped into a build. There is none in a
// build made outside a clone.
func commitOf(settings []debug.BuildSetting) string {
	revision, changes := "unknown", ""
	for _, s := range settings {
		switch {
		case s.Key == "vcs.revision":
			revision = s.Value[:min(len(s.Value), 12)]
		case s.Key == "vcs.modified" && s.Value == "true":
			changes = "-dirty"
		}
	}
	return revision + changes
}
