package store

import (
	"path/filepath"
	"time"

	"dominoes/internal/store/disk"
)

// A cache has the summaries of saves that were read before.
type cache map[stamp]Summary

// A stamp tells one state of a file from another.
type stamp struct {
	Name           string
	Size, Modified int64
}

// cacheVersion is to be raised when a record would be summarised differently.
const cacheVersion = 5

// maxCache is room for some 100,000 saves.
const maxCache = 32 << 20

// settling is how old a save must be to be cached. Some file systems keep coarse
// times, so a younger one could change again and keep its stamp.
const settling = 2 * time.Second

func stampOf(e Entry) stamp { return stamp{filepath.Base(e.Path), e.size, e.Modified.UnixNano()} }

func cacheFile(s *Store) disk.Cache[cache] {
	return disk.Cache[cache]{Path: inside(s.dataDir, "summaries.cache"), Version: cacheVersion, Limit: maxCache}
}

// saveCache writes the cache for some entries, unless it is the one known.
func (s *Store) saveCache(known cache, entries []Entry) {
	fresh, changed := make(cache, len(entries)), false
	for _, e := range entries {
		if e.Err == nil && time.Since(e.Modified).Abs() > settling {
			_, had := known[stampOf(e)]
			fresh[stampOf(e)], changed = e.Summary, changed || !had
		}
	}
	if changed || len(fresh) != len(known) {
		cacheFile(s).Store(fresh)
	}
}
