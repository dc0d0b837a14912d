package disk

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse refuses a file that another running program has.
var ErrInUse = errors.New("it is open in another terminal")

// How many times to try for a lock.
const (
	AtOnce    = 1
	Briefly   = 10  // outlasts a program that is only tidying up
	patiently = 600 // outlasts one that is writing its settings
	lockPause = 5 * time.Millisecond
)

// A Lock is the right to write a file. It is held on a second file beside it,
// because replacing a file would drop a lock on the file itself. Where the file
// system has no locks it has no file, and keeps nobody out.
type Lock struct{ file *flock.Flock }

// Acquire locks a file, creating its folder if need be.
func Acquire(path string, tries int) (*Lock, error) {
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return nil, err
	}
	for try := range tries {
		if try > 0 {
			time.Sleep(lockPause)
		}
		l := &Lock{flock.New(Beside(path, LockEnding))}
		switch ok, err := l.file.TryLock(); {
		case errors.Is(err, syscall.ENOLCK), errors.Is(err, errors.ErrUnsupported):
			_ = os.Remove(l.file.Path()) // If it stays, it is harmless.
			return &Lock{}, nil
		case err != nil:
			return nil, err
		case ok && l.held():
			return l, nil
		}
		_ = l.file.Unlock() // If it was locked at all, its last holder had just removed it.
	}
	return nil, ErrInUse
}

// held reports whether the lock keeps others out. It stops doing so if its file,
// or the whole folder, is removed.
func (l *Lock) held() bool {
	if l == nil || l.file == nil {
		return false
	}
	mine, err := l.file.Stat()
	if err != nil {
		return false
	}
	there, err := os.Stat(l.file.Path())
	return err == nil && os.SameFile(mine, there)
}

// Renew returns the lock if it is held, and otherwise a new one on a file.
func (l *Lock) Renew(path string) (*Lock, error) {
	if l.held() {
		return l, nil
	}
	l.Release()
	return Acquire(path, Briefly)
}

// Release gives up the lock, if there is one, and removes its file. A file that
// cannot be removed is harmless.
func (l *Lock) Release() {
	if l == nil || l.file == nil {
		return
	}
	// The file goes first, so that nobody locks it in between. Windows refuses to
	// remove an open file, which makes the other order safe there.
	stays := l.held() && os.Remove(l.file.Path()) != nil
	_ = l.file.Unlock()
	if stays {
		_ = os.Remove(l.file.Path())
	}
}

// Tidy removes what a killed program left beside a file, unless it is in use.
func Tidy(path string) {
	if l, err := Acquire(path, AtOnce); err == nil {
		_ = os.Remove(Beside(path, draftEnding)) // Most often there is none.
		l.Release()
	}
}
