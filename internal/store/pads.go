package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dominoes/internal/pad"
	"dominoes/internal/record"
	"dominoes/internal/store/disk"
)

const padEnding = ".pad"

// ErrNoPad says that no score pad is waiting to be continued.
var ErrNoPad = errors.New("there is no score pad to continue")

// Pads are one user's score pads.
type Pads struct {
	Dir string // "" if there can be no such folder
}

// PadsOf returns a store's score pads.
func PadsOf(s *Store) Pads { return Pads{inside(s.dataDir, "pads")} }

// New opens an empty score pad. It has no file until its first entry.
func (s Pads) New(start pad.Start) (*pad.Keeper, error) {
	start.ID, start.Date = record.NewID(), time.Now().Truncate(time.Second)
	p, err := pad.New(start)
	if err != nil {
		return nil, err
	}
	return pad.Keep(p, &padFile{dir: s.Dir}), nil
}

// Open opens a score pad to go on with. One in the pads folder is locked, or
// refused with [ErrInUse]. Any other file is never written: changes go to a copy.
func (s Pads) Open(path string) (*pad.Keeper, error) {
	file := &padFile{dir: s.Dir}
	if target, err := filepath.EvalSymlinks(path); err == nil && s.holds(target) {
		// Where no lock can be made the pad still opens, and a write says why not.
		file.name = filepath.Base(target)
		if file.lock, err = disk.Acquire(file.Path(), disk.Briefly); errors.Is(err, ErrInUse) {
			return nil, disk.Cannot("open", path, err)
		}
	}
	p, data, err := readPad(path)
	if err != nil {
		file.Close()
		return nil, err
	}
	file.onDisk = data
	return pad.Keep(p, file), nil
}

// Resume opens the unfinished score pad that was written last, or else returns
// an [ErrNoPad]. It passes over no damaged one, which may be the one that is wanted.
func (s Pads) Resume() (*pad.Keeper, error) {
	entries, err := s.List()
	for _, e := range entries {
		if e.Err != nil || !e.Pad.Now().Over() {
			return s.Open(e.Path)
		}
	}
	return nil, cmp.Or(err, ErrNoPad)
}

func readPad(path string) (*pad.Pad, []byte, error) {
	data, err := disk.ReadAtMost(path, pad.MaxSize+1)
	if err != nil {
		return nil, nil, disk.Cannot("read", path, err)
	}
	p, err := pad.Parse(path, data)
	return p, data, err
}

func isPadName(name string) bool {
	return strings.EqualFold(filepath.Ext(name), padEnding) && !strings.HasPrefix(name, ".")
}

// holds reports whether a path names a pad in the pads folder.
func (s Pads) holds(path string) bool {
	return isPadName(filepath.Base(path)) && sameFolder(filepath.Dir(path), s.Dir)
}

// A PadEntry is a file in the pads folder. It has either a pad or an error.
type PadEntry struct {
	Path     string
	Modified time.Time
	Pad      *pad.Pad
	Err      error
}

// List returns every score pad, the most recently written first.
func (s Pads) List() ([]PadEntry, error) {
	paths, err := pathsIn(s.Dir, isPadName)
	entries := make([]PadEntry, len(paths))
	for i, path := range paths {
		e := PadEntry{Path: path}
		if info, err := os.Stat(path); err == nil {
			e.Modified = info.ModTime()
		}
		e.Pad, _, e.Err = readPad(path)
		entries[i] = e
	}
	slices.SortFunc(entries, func(a, b PadEntry) int {
		return cmp.Or(b.Modified.Compare(a.Modified), strings.Compare(b.Path, a.Path))
	})
	return entries, err
}

// Delete removes a score pad, unless it is open ([ErrInUse]).
func (s Pads) Delete(path string) error {
	if !s.holds(path) {
		return disk.Cannot("delete", path, errors.New("it is not a saved score pad"))
	}
	return remove(path)
}

// A padFile is the [pad.File] of an open pad, which no other program can write.
type padFile struct {
	dir, name string // the name is "" until it is first written
	lock      *disk.Lock
	onDisk    []byte // the file as it was last read or written here
}

func (f *padFile) Path() string {
	if f.name == "" {
		return ""
	}
	return inside(f.dir, f.name)
}

// Write saves the pad, atomically. If someone else has changed the file, it is left
// as they made it and the pad goes on in a copy.
func (f *padFile) Write(p *pad.Pad) error {
	if f.dir == "" {
		return ErrNoHome
	}
	return disk.Cannot("write to", f.dir, f.write(p))
}

func (f *padFile) write(p *pad.Pad) (err error) {
	if f.name == "" {
		date := cmp.Or(p.Start().Date, time.Now()).Format(time.DateOnly)
		f.name = fmt.Sprintf("%s-%s-%.8s%s", date, p.Start().Options.Game().Name(), record.NewID(), padEnding)
	}
	if f.lock, err = f.lock.Renew(f.Path()); err != nil {
		return err
	}
	switch found, err := disk.ReadAtMost(f.Path(), pad.MaxSize+1); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !bytes.Equal(found, f.onDisk):
		f.Close()
		f.name = ""
		return f.write(p)
	}
	data := p.Bytes()
	if len(data) > pad.MaxSize {
		return pad.ErrTooLarge
	}
	if err = disk.Replace(f.Path(), data); err == nil {
		f.onDisk = data
	}
	return err
}

func (f *padFile) Close() {
	f.lock.Release()
	f.lock = nil
}
