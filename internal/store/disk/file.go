// Package disk reads, locks and replaces the program's files, so that a crash or a
// second terminal loses nothing. Its errors are safe to print.
package disk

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

// ErrNoHome says that there is nowhere to keep files.
var ErrNoHome = errors.New("there is no home folder: set HOME, or XDG_DATA_HOME and XDG_CONFIG_HOME")

// Saves hold hidden hands, so they are for their owner alone.
const (
	folderMode = 0o700
	fileMode   = 0o600
)

// The endings of the hidden files that stand beside one that is in use.
const (
	LockEnding  = ".lock"
	draftEnding = ".tmp"
)

// Beside returns the name of a hidden file that belongs to another.
func Beside(path, ending string) string {
	dir, name := filepath.Split(path)
	return filepath.Join(dir, "."+name+ending)
}

// Replace gives a file new contents in one step: whatever happens, it has either
// those or the old. The caller holds the file's lock, so the draft's name is fixed
// and a killed program leaves at most one.
func Replace(path string, data []byte) error {
	if old, err := os.Lstat(Beside(path, draftEnding)); err == nil && old.Mode().IsRegular() {
		_ = os.Remove(Beside(path, draftEnding)) // Where there are no locks, another program may be writing it.
	}
	draft, err := os.OpenFile(Beside(path, draftEnding), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, fileMode)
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

// Update replaces one of the program's small files with what next returns, unless
// that is an error. Other programs are locked out while next reads the file.
func Update(path string, next func() ([]byte, error)) error {
	if path == "" {
		return ErrNoHome
	}
	path = followLinks(path)
	l, err := Acquire(path, patiently)
	if err != nil {
		return Cannot("write", path, err)
	}
	defer l.Release()
	data, err := next()
	if err != nil {
		return err
	}
	if old, _ := ReadSmall(path); bytes.Equal(old, data) {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return Cannot("write", path, errors.New("it is marked read-only"))
	} else if len(data) > maxSmall {
		return Cannot("write", path, errTooLarge)
	}
	return Cannot("write", path, Replace(path, data))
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

// Cannot words a failure like "cannot write PATH: permission denied".
func Cannot(verb, path string, err error) error {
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

// ReadSmall returns the contents of a file of settings or progress, or nothing if
// it is not there.
func ReadSmall(path string) ([]byte, error) {
	data, err := ReadAtMost(path, maxSmall+1)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return nil, nil
	case err != nil:
		return nil, Cannot("read", path, err)
	case len(data) > maxSmall:
		return nil, Cannot("read", path, errTooLarge)
	}
	return data, nil
}

// ReadAtMost returns a file's contents, or as many bytes of them as a limit allows.
func ReadAtMost(path string, limit int64) ([]byte, error) {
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
