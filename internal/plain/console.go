// Package plain is the line-by-line front end, for screen readers, scripts and
// terminals that cannot show a screen. It writes no control codes.
package plain

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"dominoes/internal/store"
	"dominoes/internal/text"
)

// errLeft says that the person has left, or that the input has ended.
var errLeft = errors.New("left")

// A Console is a conversation in lines of text.
type Console struct {
	Coach store.Coach // for tips

	in      *bufio.Scanner
	out     io.Writer
	kept    string    // a line typed at a pause, and meant for the next question
	reading chan line // gives the line that is being read meanwhile, if one is
	err     error     // the first failure to write
}

// NewConsole returns a console that reads from in and writes to out.
func NewConsole(in io.Reader, out io.Writer) *Console {
	return &Console{in: bufio.NewScanner(in), out: out}
}

// say writes lines.
func (c *Console) say(lines ...string) {
	for _, line := range lines {
		if c.err == nil {
			_, c.err = fmt.Fprintln(c.out, text.Clean(line))
		}
	}
}

// ask puts a question, and returns the answer without its surrounding space.
func (c *Console) ask(question string) (string, error) {
	c.say(question)
	answer := c.kept
	switch c.kept = ""; {
	case c.err != nil:
		return "", c.err
	case answer != "":
		return answer, nil
	default:
		read := c.read()
		return read.text, read.err
	}
}

// A line is what was typed, without its surrounding space, or why nothing more will be.
type line struct {
	text string
	err  error
}

func (c *Console) read() line {
	switch {
	case c.in.Scan():
		return line{text: strings.TrimSpace(strings.TrimPrefix(c.in.Text(), "\ufeff"))}
	case errors.Is(c.in.Err(), bufio.ErrTooLong):
		return line{err: fmt.Errorf("cannot read a line: it is over the limit of %d KiB", bufio.MaxScanTokenSize>>10)}
	case c.in.Err() != nil:
		return line{err: fmt.Errorf("cannot read a line: %w", c.in.Err())}
	default:
		return line{err: errLeft}
	}
}

// nextLine returns a channel that gives the next line, for a caller with something
// else to wait for too. Whoever takes the line sets reading to nil.
func (c *Console) nextLine() <-chan line {
	if c.reading == nil {
		c.reading = make(chan line, 1)
		if c.kept != "" {
			c.reading <- line{text: c.kept}
			c.kept = ""
		} else {
			go func(to chan<- line) { to <- c.read() }(c.reading)
		}
	}
	return c.reading
}

func isQuit(answer string) bool {
	return strings.EqualFold(answer, "q") || strings.EqualFold(answer, "quit") || strings.EqualFold(answer, "exit")
}

// outcome returns the error of a conversation that ended with err, for which
// leaving is no error.
func (c *Console) outcome(err error) error {
	if errors.Is(err, errLeft) || errors.Is(err, context.Canceled) || err == nil {
		return c.err
	}
	return err
}
