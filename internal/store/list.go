package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"dominoes/internal/record"
	"dominoes/internal/store/disk"
	"dominoes/rules"
)

// ErrNoSave says that no saved match is of the kind wanted.
var ErrNoSave = errors.New("there is no saved match")

// An Entry is a file in the saves folder. For a damaged one, Err says what is
// wrong and the summary is of the match before the damage; if there is none, its
// Game is nil.
type Entry struct {
	Path     string
	Modified time.Time
	Err      error
	Summary

	size       int64
	passedOver []error // see [Entry.Warnings]
}

// Resumable reports whether there is a match to play on, or a round of notes to finish.
func (e Entry) Resumable() bool {
	return e.Game() != nil && !e.Finished() && (!e.Notes || e.Status == rules.Playing)
}

// Began returns when the match began, or failing that when it was last played.
func (e Entry) Began() time.Time {
	if e.Date.IsZero() {
		return e.Modified
	}
	return e.Date
}

// Warnings names the damaged saves that [Store.Newest] passed over for this one.
func (e Entry) Warnings() []string {
	var warnings []string
	for _, err := range e.passedOver {
		warnings = append(warnings, "A newer save is damaged, and was passed over: "+err.Error()+".")
	}
	return warnings
}

// List returns every save, the most recently played first.
func (s *Store) List() ([]Entry, error) {
	paths, err := pathsIn(s.SavesDir(), isSaveName)
	if len(paths) == 0 {
		return nil, err
	}
	known := cacheFile(s).Load()
	entries := make([]Entry, len(paths))
	var next atomic.Int64
	var readers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			for i := next.Add(1) - 1; int(i) < len(paths); i = next.Add(1) - 1 {
				entries[i] = readEntry(paths[i], known)
			}
		})
	}
	readers.Wait()
	s.saveCache(known, entries)
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(b.Modified.Compare(a.Modified), strings.Compare(b.Path, a.Path))
	})
	return entries, nil
}

// pathsIn names the wanted files of a folder, and tidies up after killed programs on
// the way.
func pathsIn(dir string, wanted func(name string) bool) ([]string, error) {
	if dir == "" {
		return nil, ErrNoHome
	}
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.Cannot("read", dir, err)
	}
	var paths []string
	for _, file := range files {
		name := file.Name()
		if wanted(name) && !file.IsDir() {
			paths = append(paths, filepath.Join(dir, name))
		} else if save, ok := strings.CutSuffix(name[1:], disk.LockEnding); ok && name[0] == '.' && wanted(save) {
			disk.Tidy(filepath.Join(dir, save))
		}
	}
	return paths, nil
}

func readEntry(path string, known cache) Entry {
	e := Entry{Path: path}
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		err = errors.New("it is not an ordinary file") // Reading a pipe would wait for ever.
	}
	if err != nil {
		e.Err = disk.Cannot("read", path, err)
		return e
	}
	e.Modified, e.size = info.ModTime(), info.Size()
	var ok bool
	if e.Summary, ok = known[stampOf(e)]; ok {
		return e
	}
	var r *record.Record
	if r, e.Err = record.ReadSound(path); r != nil {
		e.Summary = summarise(r)
	}
	return e
}

// Unfinished returns those of a [Store.List] that can be continued. It leaves out a
// damaged one whose sound part has been resumed already.
func Unfinished(entries []Entry) (open []Entry) {
	seen := map[record.ID]bool{}
	for _, e := range entries {
		if e.awaits(seen) {
			open = append(open, e)
		}
		seen[e.Origin] = true
	}
	return open
}

// awaits reports whether a save is to be offered, given the matches of newer ones.
func (e Entry) awaits(newer map[record.ID]bool) bool {
	return e.Resumable() && (e.Err == nil || !newer[e.Origin])
}

// A Kind picks out some matches, like those of one game.
type Kind interface {
	fmt.Stringer
	Includes(Summary) bool
}

// Newest returns the save played last, of a kind or with nil of any, or else an
// [ErrNoSave]. If it must be unfinished it may be a damaged one, whose sound part
// has not been resumed already.
func (s *Store) Newest(kind Kind, unfinished bool) (Entry, error) {
	entries, err := s.List()
	if err != nil {
		return Entry{}, err
	}
	seen := map[record.ID]bool{}
	var damaged []error
	for _, e := range entries {
		fits := e.Err == nil
		if unfinished {
			fits = e.awaits(seen)
		}
		switch wanted := kind == nil || kind.Includes(e.Summary); {
		case fits && wanted:
			e.passedOver = damaged
			return e, nil
		case e.Game() == nil, e.Err != nil && wanted && !seen[e.Origin]:
			damaged = append(damaged, e.Err)
		}
		seen[e.Origin] = true
	}
	err = ErrNoSave
	if kind != nil {
		err = fmt.Errorf("%w of %s", err, kind)
	}
	if unfinished {
		err = fmt.Errorf("%w to continue", err)
	}
	if damaged != nil {
		err = fmt.Errorf("%w, but there is a damaged one: %w", err, damaged[0])
	}
	return Entry{}, err
}
