package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"dominoes/internal/store/disk"
	"dominoes/rules"
)

// An Identity stands for a verified key, a cookie or a token. It is a hash, from
// which none of those can be had again.
type Identity string

// Sharing is the terms on which a match is open to other machines. It holds secrets,
// so it is kept in a hidden file beside the save, and never in the record.
type Sharing struct {
	Code string `json:"code"`
	// Owner opened the table. It is empty for the people at the host's own keyboard.
	Owner Identity `json:"owner,omitempty"`
	// Guests has the seats that are kept for guests, and who holds each: nobody, while
	// it is free.
	Guests  map[rules.Seat]Identity `json:"guests"`
	Listed  bool                    `json:"listed,omitempty"`   // in a club's lobby
	Seeded  bool                    `json:"seeded,omitempty"`   // the record's seed is to deal on
	StandIn time.Duration           `json:"stand_in,omitempty"` // how long someone is away before a bot plays; 0 is for ever
	Clock   time.Duration           `json:"clock,omitempty"`    // how long a move may take before a bot makes it; 0 is for ever
}

const sharingEnding = ".table"

// IsShared reports whether a save is of a match that is open to other machines.
func IsShared(path string) bool {
	_, err := os.Stat(disk.Beside(path, sharingEnding))
	return err == nil
}

// Sharing returns the terms on which the match was shared, or nil if it was not.
func (v *Save) Sharing() (*Sharing, error) {
	data, err := disk.ReadSmall(v.sharedAt)
	if err != nil || data == nil {
		return nil, err
	}
	sharing := &Sharing{Guests: map[rules.Seat]Identity{}}
	if err := json.Unmarshal(data, sharing); err != nil {
		return nil, disk.Cannot("read", v.sharedAt, fmt.Errorf("%w; delete it to open the match with a new code", err))
	}
	return sharing, nil
}

// WriteSharing keeps some terms beside the save, which must have been written.
func (v *Save) WriteSharing(sharing Sharing) error {
	path := disk.Beside(v.Path(), sharingEnding)
	data, err := json.Marshal(sharing)
	if old, _ := disk.ReadSmall(path); err != nil || bytes.Equal(old, data) {
		return err
	}
	if err := disk.Replace(path, data); err != nil {
		return v.failure(err)
	}
	if v.sharedAt != path {
		v.Unshare() // The match has gone on in a copy.
	}
	v.sharedAt = path
	return nil
}

// Unshare removes the terms, and so frees the code.
func (v *Save) Unshare() {
	_ = os.Remove(v.sharedAt) // Most often there are none.
	v.sharedAt = ""
}

// Lend returns a store in one folder for a visitor from another machine. A new save
// is made only if admit, given the number that there are, returns nil. Its errors in
// saving name no file.
func Lend(dir string, admit func(saves int) error) *Store {
	return &Store{dataDir: dir, configDir: dir, admit: admit}
}

// IsLent reports whether the store is a visitor's, who is not to be told its paths.
func (s *Store) IsLent() bool { return s.admit != nil }

// Discreetly returns an error about one of the store's files, but for a visitor one
// that names no file.
func (s *Store) Discreetly(err error) error {
	switch {
	case err == nil || !s.IsLent():
		return err
	case errors.Is(err, ErrInUse):
		return ErrInUse
	case errors.Is(err, ErrNoSave):
		return ErrNoSave
	default:
		return errors.New("the server cannot read or write what it keeps for you")
	}
}

// admitted returns why a store may not have another save, or nil.
func admitted(s *Store) error {
	if !s.IsLent() {
		return nil
	}
	paths, _ := pathsIn(s.SavesDir(), isSaveName)
	return s.admit(len(paths))
}

// failure words an error in writing the save.
func (v *Save) failure(err error) error {
	if err = disk.Cannot("write to", v.store.SavesDir(), err); err != nil && v.store.IsLent() {
		return errors.Unwrap(err)
	}
	return err
}

// Secret returns the contents of a file in a folder, which is for its owner alone. If
// there is none, it keeps there what create returns.
func Secret(dir, name string, create func() ([]byte, error)) (data []byte, err error) {
	path := inside(dir, name)
	if data, err = disk.ReadSmall(path); data != nil || err != nil {
		return data, err
	}
	err = disk.Update(path, func() ([]byte, error) {
		if data, err = disk.ReadSmall(path); data == nil && err == nil {
			data, err = create()
		}
		return data, err
	})
	return data, err
}

// Folder returns a folder beside that of the saves, or "" if there can be none.
func (s *Store) Folder(name string) string { return inside(s.dataDir, name) }
