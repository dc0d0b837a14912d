package puzzle

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"dominoes/internal/store"
	"dominoes/internal/store/disk"
	"dominoes/internal/text"
)

var errDamaged = errors.New("it is damaged: mend it, or move it away to start afresh")

// version is that of the newest books that can be read, and of those that are written.
const version = 1

// A book is all that is kept of one person's puzzles.
type book struct {
	Version   int                 `json:"version"`
	Name      string              `json:"name,omitempty"`      // for whoever looks in the folder
	Standings map[string]Standing `json:"standings,omitempty"` // by the name of a game or a preset
	Streak    Streak              `json:"daily,omitzero"`
	Cards     []card              `json:"cards,omitempty"`
	Closed    []key               `json:"closed,omitempty"` // of cards that are done with, the latest last
}

func (b *book) standing(course string) Standing {
	if s, ok := b.Standings[course]; ok {
		return s
	}
	return Standing{Rating: FirstRating}
}

// A Streak is how someone has done at the puzzles of the day.
type Streak struct {
	Day  string `json:"day"`  // the last whose puzzle they tried, like 2026-12-25
	Days int    `json:"days"` // solved in a row, up to that one
}

// after returns the streak once the puzzle of a later day has been tried.
func (s Streak) after(day string, solved bool) Streak {
	if !solved {
		return Streak{Day: day}
	}
	if last, err := time.Parse(time.DateOnly, s.Day); err != nil || last.AddDate(0, 0, 1).Format(time.DateOnly) != day {
		s.Days = 0
	}
	return Streak{Day: day, Days: s.Days + 1}
}

// A Person is someone who solves puzzles.
type Person struct {
	Name string // "" if they have given none
	// First says that theirs is the first name here, so that what was done under no name is
	// theirs, and Alone that there is no other, so that they may yet change it.
	First, Alone bool
}

// A bookFile keeps one person's book.
type bookFile struct {
	path      string // "" if there can be none
	inherited string // is read for as long as that does not exist
}

func fileOf(st *store.Store, who Person) bookFile {
	folder := st.Folder("puzzles")
	if folder == "" {
		return bookFile{}
	}
	unnamed := filepath.Join(folder, "unnamed.json")
	own := filepath.Join(folder, fmt.Sprintf("%.8x.json", sha256.Sum256([]byte(text.Fold(who.Name))))) // nothing that was typed
	switch _, err := os.Lstat(own); {
	case who.Name == "", who.Alone && err != nil:
		return bookFile{path: unnamed}
	case who.First && err != nil:
		return bookFile{path: own, inherited: unnamed}
	default:
		return bookFile{path: own}
	}
}

// load reads the book. With an error it returns an empty one.
func (f bookFile) load() (book, error) {
	path := f.path
	if _, err := os.Lstat(path); err != nil && f.inherited != "" {
		path = f.inherited
	}
	data, err := disk.ReadSmall(path)
	if data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))); err != nil || len(data) == 0 {
		return book{}, err
	}
	var b book
	switch err := json.Unmarshal(data, &b); {
	case b.Version > version:
		return book{}, disk.Cannot("read", path, fmt.Errorf("it is of version %d, so upgrade dominoes", b.Version))
	case err != nil || b.Version < 1:
		return book{}, disk.Cannot("read", path, errDamaged)
	}
	return b, nil
}

// update changes the book as it is on disk, so that nothing done in another terminal is
// lost, and returns it. A file that cannot be read is left alone.
func (f bookFile) update(change func(*book)) (b book, err error) {
	err = disk.Update(f.path, func() ([]byte, error) {
		if b, err = f.load(); err != nil {
			return nil, err
		}
		change(&b)
		b.Version = version
		return json.MarshalIndent(b, "", "\t")
	})
	return b, err
}
