package store

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"path/filepath"
	"time"

	"dominoes/internal/store/disk"
)

// A cache has the summaries of saves that were read before. It is only ever a
// short cut: one that is missing, damaged or cannot be written costs just time.
type cache map[stamp]Summary

// A stamp tells one state of a file from another.
type stamp struct {
	Name           string
	Size, Modified int64
}

// cacheVersion seeds the checksum. Raise it when a record would be summarised
// differently, and older caches are ignored.
const cacheVersion = 5

// maxCache is room for some 100,000 saves.
const maxCache = 32 << 20

// settling is how old a save must be to be cached. Some file systems keep coarse
// times, so a younger one could change again and keep its stamp.
const settling = 2 * time.Second

func stampOf(e Entry) stamp { return stamp{filepath.Base(e.Path), e.size, e.Modified.UnixNano()} }

func cachePath(s *Store) string { return inside(s.dataDir, "summaries.cache") }

func checksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.Update(cacheVersion, crc32.IEEETable, data))
}

func (s *Store) loadCache() cache {
	data, _ := disk.ReadAtMost(cachePath(s), maxCache) // One that is cut short fails its checksum.
	body, sum := data[:max(0, len(data)-crc32.Size)], data[max(0, len(data)-crc32.Size):]
	var known cache
	if !bytes.Equal(sum, checksum(body)) || gob.NewDecoder(bytes.NewReader(body)).Decode(&known) != nil {
		return nil
	}
	return known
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
	if !changed && len(fresh) == len(known) {
		return
	}
	l, err := disk.Acquire(cachePath(s), disk.AtOnce)
	defer l.Release()
	var body bytes.Buffer
	if err == nil && gob.NewEncoder(&body).Encode(fresh) == nil && body.Len()+crc32.Size <= maxCache {
		_ = disk.Replace(cachePath(s), append(body.Bytes(), checksum(body.Bytes())...))
	}
}
