package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"dominoes/internal/text"
)

// Saves hold hidden hands, so they are for their owner alone.
const (
	folderMode = 0o700
	fileMode   = 0o600
)

// The endings of the hidden files that stand beside one that is in use.
const (
	lockEnding  = ".lock"
	draftEnding = ".tmp"
)

// beside returns the name of a hidden file that belongs to another.
func beside(path, ending string) string {
	dir, name := filepath.Split(path)
	return filepath.Join(dir, "."+name+ending)
}

// replace gives a file new contents in one step: whatever happens, it has either
// those or the old. The caller holds the file's lock, so the draft's name is fixed
// and a killed program leaves at most one.
func replace(path string, data []byte) error {
	mode := fs.FileMode(fileMode)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm() | fileMode
	}
	draft, err := os.OpenFile(beside(path, draftEnding), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = atomic.ReplaceFile(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The first error is the one to tell.
	}
	return err
}

// cannot words a failure like "cannot write PATH: permission denied".
func cannot(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, text.Clean(path), err)
}

// readAtMost returns a file's contents, or as many bytes of them as a limit allows.
func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return io.ReadAll(io.LimitReader(file, limit))
}
