package record

import (
	"errors"
	"fmt"
	"io/fs"

	"dominoes/internal/text"
)

// An Error says where a record cannot be read, and why.
type Error struct {
	File string // "" for a record that came from no file
	Line int    // 0 when the fault is in no one line
	Err  error
	// Sound is the match up to the damage, or nil if no deal came before it.
	Sound *Record
}

// Error returns "FILE:LINE: what is wrong", safe to print.
func (e *Error) Error() string {
	var place string
	switch {
	case e.File != "" && e.Line > 0:
		place = fmt.Sprintf("%s:%d: ", e.File, e.Line)
	case e.File != "":
		place = e.File + ": "
	case e.Line > 0:
		place = fmt.Sprintf("line %d: ", e.Line)
	}
	return text.Clean(place + e.Err.Error())
}

func (e *Error) Unwrap() error { return e.Err }

// unreadable reports a failure of the system, without naming the file twice.
func unreadable(file string, err error) *Error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return &Error{File: file, Err: err}
}
