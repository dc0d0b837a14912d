package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"dominoes/internal/record"
	"dominoes/internal/store/disk"
	"dominoes/rules"
)

const saveEnding = ".dom"

// A Save is the file of a match that is being played. From its first write until
// it is closed, no other program can write it. It is for one goroutine at a time.
type Save struct {
	store    *Store
	name     string
	sharedAt string // the file of its [Sharing]
	lock     *disk.Lock
	onDisk   []byte // the file as it was last read or written here
	finished bool   // the match on disk is over, and so is history
	damage   error
}

// NewSave returns the save for a new match, and gives the record an ID and a date
// if it has none. It touches no file until [Save.Write].
func (s *Store) NewSave(r *record.Record) *Save {
	if r.ID == 0 {
		r.ID = record.NewID()
	}
	if r.Date.IsZero() {
		r.Date = time.Now()
	}
	return &Save{store: s, name: fileName(r)}
}

// fileName holds nothing that a player typed, so it is safe on any system.
func fileName(r *record.Record) string {
	return fmt.Sprintf("%s-%s-%.8s%s", r.Date.Format(time.DateOnly), r.Match.Options().Game().Name(), r.ID, saveEnding)
}

// markCopy makes r a copy of the match that it was.
func markCopy(r *record.Record) { r.CopiedFrom, r.ID = r.Origin(), record.NewID() }

// Resume opens a record to play on. A save is locked, or refused with [ErrInUse].
// Any other file, and a damaged one, is never written: play goes on in a copy, and
// [Save.Damage] says what was left out.
func (s *Store) Resume(path string) (*Save, *record.Record, error) {
	name, isSave := s.saveName(path)
	v := &Save{store: s, name: name}
	if isSave {
		// Where no lock can be made the match is still played, and Write says why not.
		var err error
		if v.lock, err = disk.Acquire(v.Path(), disk.Briefly); errors.Is(err, ErrInUse) {
			return nil, nil, disk.Cannot("resume", path, err)
		}
		v.onDisk, _ = v.read()
	}
	r, err := record.ReadSound(path)
	if r == nil {
		v.Close()
		return nil, nil, err
	}
	if !isSave || err != nil {
		v.Close()
		v = s.NewCopy(r)
		v.damage = err
	} else {
		v.finished = r.Match.Status() == rules.MatchOver
	}
	if isSave {
		v.sharedAt = disk.Beside(filepath.Join(s.SavesDir(), name), sharingEnding)
	}
	r.ID = cmp.Or(r.ID, r.Origin())
	return v, r, nil
}

// NewCopy is like [Store.NewSave] for a record that was read from elsewhere, such
// as standard input. It marks the record as a copy.
func (s *Store) NewCopy(r *record.Record) *Save {
	markCopy(r)
	return s.NewSave(r)
}

// saveName returns the name of the save that a path leads to, if it does.
func (s *Store) saveName(path string) (string, bool) {
	path, err := filepath.EvalSymlinks(path)
	return filepath.Base(path), err == nil && s.holds(path)
}

// holds reports whether a path names a save in the saves folder.
func (s *Store) holds(path string) bool {
	return isSaveName(filepath.Base(path)) && sameFolder(filepath.Dir(path), s.SavesDir())
}

func sameFolder(a, b string) bool {
	one, err := os.Stat(a)
	if err != nil {
		return false
	}
	other, err := os.Stat(b)
	return err == nil && os.SameFile(one, other)
}

func isSaveName(name string) bool {
	return strings.EqualFold(filepath.Ext(name), saveEnding) && !strings.HasPrefix(name, ".")
}

// Path returns the file that [Save.Write] writes, or "" if there can be none.
func (v *Save) Path() string { return inside(v.store.SavesDir(), v.name) }

// Damage returns the error that cut short the record that was resumed, or nil.
func (v *Save) Damage() error { return v.damage }

// Write saves the match, atomically. A failure loses nothing that was saved, and
// the next Write tries everything again. If someone else has changed the file, it
// is left as they made it and the match goes on in a copy. The file of a finished
// match is never changed: if its last move is taken back, that too is in a copy.
func (v *Save) Write(r *record.Record) error {
	if v.Path() == "" {
		return cmp.Or(admitted(v.store), ErrNoHome)
	}
	return v.failure(v.write(r))
}

func (v *Save) write(r *record.Record) (err error) {
	if v.onDisk == nil {
		if err := admitted(v.store); err != nil {
			return err
		}
	}
	if v.lock, err = v.lock.Renew(v.Path()); err != nil {
		return err
	}
	over := r.Match.Status() == rules.MatchOver
	switch found, err := v.read(); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case v.finished && over:
		return nil
	case v.finished, !bytes.Equal(found, v.onDisk):
		v.Close()
		markCopy(r)
		v.name, v.onDisk, v.finished = fileName(r), nil, false
		return v.write(r)
	}
	data := r.Bytes()
	if len(data) > record.MaxSize {
		return record.ErrTooLarge
	}
	if err := disk.Replace(v.Path(), data); err != nil {
		return err
	}
	v.onDisk, v.finished = data, over
	return nil
}

func (v *Save) read() ([]byte, error) { return disk.ReadAtMost(v.Path(), record.MaxSize+1) }

// Close lets another program have the match.
func (v *Save) Close() {
	v.lock.Release()
	v.lock = nil
}

// Mark notes in a save that an aid was used. Any other file, and a damaged one, is
// never written, and is left unmarked.
func (s *Store) Mark(path string, aid record.Aid) error {
	if _, isSave := s.saveName(path); !isSave {
		return nil
	}
	v, r, err := s.Resume(path)
	if errors.Is(err, ErrInUse) {
		return ErrInUse
	} else if err != nil || v.damage != nil {
		return err
	}
	defer v.Close()
	r.Use(aid)
	return v.Write(r)
}

// Delete removes a save, unless it is open ([ErrInUse]).
func (s *Store) Delete(path string) error {
	if !s.holds(path) {
		return disk.Cannot("delete", path, errors.New("it is not a saved game"))
	}
	defer TidyReviews(s)
	return remove(path)
}

// remove deletes a file, unless it is locked.
func remove(path string) error {
	l, err := disk.Acquire(path, disk.Briefly)
	if errors.Is(err, ErrInUse) {
		return disk.Cannot("delete", path, err)
	}
	defer l.Release()                               // A full disk has no room for a lock, and is a reason to delete.
	_ = os.Remove(disk.Beside(path, sharingEnding)) // Most often there is none.
	return disk.Cannot("delete", path, os.Remove(path))
}
