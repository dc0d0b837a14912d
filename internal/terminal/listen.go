package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/cancelreader"
)

// A read is what one call of Read gave.
type read struct {
	data []byte
	err  error
}

// listen sends the messages in a terminal's input until that ends or ctx is done,
// and then closes it. Its only timer runs while an Esc is in doubt.
func listen(ctx context.Context, input cancelreader.CancelReader, send func(tea.Msg)) error {
	reads, done := make(chan read, 1), make(chan struct{})
	go readAll(input, reads, done)
	defer func() {
		close(done)
		if input.Cancel() { // Otherwise the read ends when the stream's owner closes it.
			for range reads { //nolint:revive // This waits for the reader to let go.
			}
		}
		_ = input.Close()
	}()

	d := decoder{send: send}
	for since := time.Now(); ; {
		var doubt <-chan time.Time
		if d.inDoubt() {
			doubt = time.After(escGap)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-doubt:
			if len(reads) == 0 {
				d.settle()
			}
		case r := <-reads:
			d.feed(r.data, time.Since(since))
			since = time.Now()                                             // The model's time is not the terminal's silence.
			if errors.Is(r.err, io.EOF) || errors.Is(r.err, syscall.EIO) { // It hung up.
				d.settle()
				return nil
			} else if r.err != nil {
				return fmt.Errorf("reading the keyboard: %w", r.err)
			}
		}
	}
}

// readAll passes on every read, up to the first that fails.
func readAll(input io.Reader, reads chan<- read, done <-chan struct{}) {
	defer close(reads)
	buffer := make([]byte, 4096)
	for {
		n, err := input.Read(buffer)
		select {
		case reads <- read{append([]byte(nil), buffer[:n]...), err}:
		case <-done:
			return
		}
		if err != nil {
			return
		}
	}
}
