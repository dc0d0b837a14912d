package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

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
	if old, err := os.Lstat(beside(path, draftEnding)); err == nil && old.Mode().IsRegular() {
		_ = os.Remove(beside(path, draftEnding)) // Where there are no locks, another program may be writing it.
	}
	draft, err := os.OpenFile(beside(path, draftEnding), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, fileMode)
	if err != nil {
		return err
	}
	if _, err = draft.Write(data); err == nil {
		keepMode(draft, path)
	}
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = atomic.ReplaceFile(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The first error is the one to tell.
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// keepMode gives a draft the mode of the file that it is to replace, if there is one.
func keepMode(draft *os.File, path string) {
	if info, err := os.Stat(path); err == nil {
		_ = draft.Chmod(info.Mode().Perm() | fileMode) // Some file systems have no modes.
	}
}

// syncFolder makes a rename outlast a power cut. Not every system can, and the file
// has been replaced either way.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}

// update replaces one of the program's small files with what next returns, unless
// that is an error. Other programs are locked out while next reads the file.
func update(path string, next func() ([]byte, error)) error {
	if path == "" {
		return ErrNoHome
	}
	path = followLinks(path)
	l, err := acquire(path, patiently)
	if err != nil {
		return cannot("write", path, err)
	}
	defer l.release()
	data, err := next()
	if err != nil {
		return err
	}
	if old, _ := readSmall(path); bytes.Equal(old, data) {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return cannot("write", path, errors.New("it is marked read-only"))
	} else if len(data) > maxSmall {
		return cannot("write", path, errTooLarge)
	}
	return cannot("write", path, replace(path, data))
}

// followLinks returns where a path leads, even if nothing is there yet, so that a
// link into someone's dotfiles stays a link.
func followLinks(path string) string {
	const mostLinks = 40 // ends a loop
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.EvalSymlinks(filepath.Dir(path)); !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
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

// maxSmall is far more bytes than settings or progress ever take.
const maxSmall = 1 << 20

var errTooLarge = errors.New("it is over the limit of 1 MiB")

// readSmall returns the contents of a file of settings or progress, or nothing if
// it is not there.
func readSmall(path string) ([]byte, error) {
	data, err := readAtMost(path, maxSmall+1)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return nil, nil
	case err != nil:
		return nil, cannot("read", path, err)
	case len(data) > maxSmall:
		return nil, cannot("read", path, errTooLarge)
	}
	return data, nil
}

// readAtMost returns a file's contents, or as many bytes of them as a limit allows.
func readAtMost(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil, errors.New("it is not an ordinary file") // Opening it would wait for ever.
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return io.ReadAll(io.LimitReader(file, limit))
}
