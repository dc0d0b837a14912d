package store

import (
	"errors"
	"os"
	"time"

	"dominoes/internal/store/disk"
)

// Retitle names a save, as [record.Record.SetTitle] does, unless it is open
// ([ErrInUse]) or damaged. That is not play, so its file keeps its time.
func (s *Store) Retitle(path, title string) error {
	info, err := os.Stat(path)
	if err != nil || !s.holds(path) {
		return disk.Cannot("name", path, errors.New("it is not a saved game"))
	}
	v, r, err := s.Resume(path)
	if err != nil {
		return err
	}
	defer v.Close()
	if v.damage != nil {
		return v.damage
	}
	if err := r.SetTitle(title); err != nil {
		return err
	}
	v.finished = false // Its title is no part of its history.
	if err := v.Write(r); err != nil {
		return err
	}
	_ = os.Chtimes(v.Path(), time.Time{}, info.ModTime()) // At worst, it is listed first.
	_ = os.Remove(cacheFile(s).Path)                      // The file's stamp may be what it was.
	return nil
}
