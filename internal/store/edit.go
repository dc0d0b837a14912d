package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"dominoes/internal/text"
)

// maxDocument is far more bytes than settings or progress ever take.
const maxDocument = 1 << 20

// A pair is a key, and a value written in TOML.
type pair struct {
	key   key
	value string
}

// quoted writes printable text as a TOML string.
func quoted(s string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text.Clean(s)) + `"`
}

// listed writes a TOML list.
func listed[T any](items []T, write func(T) string) string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return "[" + strings.Join(written, ", ") + "]"
}

// numbers writes a TOML list of numbers.
func numbers(items []int) string { return listed(items, strconv.Itoa) }

// loadDocument reads a TOML file, and reports whether its lines end in CRLF. A file
// that is not there reads as fresh.
func loadDocument(path, fresh string) (d *document, crlf bool, err error) {
	data, err := readAtMost(path, maxDocument+1)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		data = []byte(fresh)
	case err != nil:
		return nil, false, cannot("read", path, err)
	case len(data) > maxDocument:
		return nil, false, cannot("read", path, errors.New("it is over 1 MiB"))
	}
	d, err = parseDocument(path, text.Decode(data))
	return d, bytes.ContainsRune(data, '\r'), err
}

// editDocument sets values in a TOML file, and leaves the rest of it as it is.
// changes sees the file as it stands, with other programs locked out, and refuses
// a damaged one with an error. It sees the outcome too, before that is written.
func editDocument(path, fresh string, changes func(*document) ([]pair, error)) error {
	if path == "" {
		return ErrNoHome
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // A link into someone's dotfiles stays a link.
	}
	l, err := acquire(path, patiently)
	if err != nil {
		return cannot("write", path, err)
	}
	defer l.release()
	d, crlf, err := loadDocument(path, fresh)
	var pairs []pair
	if err == nil {
		pairs, err = changes(d)
	}
	if err != nil || len(pairs) == 0 {
		return err
	}
	for _, p := range pairs {
		if d, err = d.with(p.key, p.value); err != nil {
			return cannot("write", path, fmt.Errorf("%s does not fit the way that the file is laid out", p.key))
		}
	}
	if _, err := changes(d); err != nil {
		return cannot("write", path, fmt.Errorf("it would not read back: %w", err))
	}
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return cannot("write", path, errors.New("it is marked read-only"))
	}
	if crlf {
		d.source = strings.ReplaceAll(d.source, "\n", "\r\n")
	}
	return cannot("write", path, replace(path, []byte(d.source)))
}
