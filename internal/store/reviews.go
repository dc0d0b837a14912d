package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const reviewEnding = ".cache"

func reviewsDir(s *Store) string { return inside(s.dataDir, "reviews") }

// ReviewPath returns the file in which a save's review is cached, or "" for a path that
// leads to no save.
func ReviewPath(s *Store, path string) string {
	name, isSave := s.saveName(path)
	if !isSave {
		return ""
	}
	return ReviewPathOf(s, Entry{Path: name})
}

// ReviewPathOf is like [ReviewPath] for one of a [Store.List], and touches no file.
func ReviewPathOf(s *Store, e Entry) string {
	return inside(reviewsDir(s), filepath.Base(e.Path)+reviewEnding)
}

// HasRoom reports whether a cache may be written, which a full server forbids.
func HasRoom(s *Store) bool { return !s.IsLent() || s.admit(0) == nil }

// TidyReviews removes the cached reviews of saves that have gone.
func TidyReviews(s *Store) {
	paths, _ := pathsIn(reviewsDir(s), func(name string) bool { return strings.HasSuffix(name, reviewEnding) })
	for _, path := range paths {
		save := filepath.Join(s.SavesDir(), strings.TrimSuffix(filepath.Base(path), reviewEnding))
		if _, err := os.Stat(save); errors.Is(err, fs.ErrNotExist) {
			_ = os.Remove(path) // If it stays, it is harmless.
		}
	}
}
