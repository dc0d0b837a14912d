//go:build !windows

package terminal

import (
	"io"

	"github.com/muesli/cancelreader"
)

// openInput makes a reader that can be stopped. A change of size comes as a signal
// here, which Bubble Tea hears for itself.
func openInput(in io.Reader, _ func()) (cancelreader.CancelReader, error) {
	return cancelreader.NewReader(in)
}
