package engine

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"sync"
	"time"

	"dominoes/internal/player"
)

const (
	grace      = time.Second // for a program to leave once its input has ended
	lastOutput = time.Second // for whatever it has started to let go of its output
	maxLine    = bufio.MaxScanTokenSize
)

// A process is a running program. Its errors continue a sentence about it.
type process struct {
	input   io.WriteCloser
	fail    context.CancelCauseFunc // kills it, and gives the reason
	asked   chan *time.Timer        // has one while an answer is due: its deadline
	answers chan string
	gone    chan struct{}
	why     error // set before gone is closed

	mu   sync.Mutex // is held for a question
	owed bool       // the last question's answer has not been taken
}

func start(command player.Command) (*process, error) {
	life, fail := context.WithCancelCause(context.Background())
	cmd := exec.CommandContext(life, command[0], command[1:]...)
	output, written := io.Pipe()
	var complaints tail
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = written, &complaints, lastOutput
	isolate(cmd)
	input, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		fail(err)
		if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("there is no program %q", command[0])
		}
		return nil, fmt.Errorf("could not be started: %w", err)
	}

	p := &process{input: input, fail: fail, asked: make(chan *time.Timer, 1), answers: make(chan string, 1), gone: make(chan struct{})}
	var listening sync.WaitGroup
	listening.Go(func() { _ = output.CloseWithError(p.listen(output)) })
	go func() {
		_ = cmd.Wait()   // Its state says more.
		_ = cmd.Cancel() // What it started goes too.
		_ = written.Close()
		listening.Wait()
		fail(fmt.Errorf("ended with %s", cmd.ProcessState))
		if p.why = context.Cause(life); complaints.lastLine() != "" {
			p.why = fmt.Errorf("%w (it last said: %.120s)", p.why, complaints.lastLine())
		}
		close(p.gone)
	}()
	return p, nil
}

// listen passes on a line for each question, and fails the program for any other.
func (p *process) listen(output io.Reader) (err error) {
	lines := bufio.NewScanner(output)
	for err == nil && lines.Scan() {
		select {
		case deadline := <-p.asked:
			deadline.Stop()
			p.answers <- lines.Text()
		default:
			err = fmt.Errorf("wrote a line that was not asked for, %.60q", lines.Text())
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		err = fmt.Errorf("wrote a line over the limit of %d KiB", maxLine>>10)
	}
	if err != nil {
		p.fail(err)
	}
	return err
}

// ask sends a line and returns the one that answers it. If ctx ends first, the program
// goes on thinking, and the next call passes over what it says.
func (p *process) ask(ctx context.Context, question []byte, patience time.Duration) (string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.owed {
		if _, err := p.await(ctx); err != nil {
			return "", err
		}
	}
	p.owed = true
	p.asked <- time.AfterFunc(patience, func() {
		p.fail(fmt.Errorf("gave no answer in %g seconds: does it flush its output?", patience.Seconds()))
	})
	go func() { _, _ = p.input.Write(question) }() // One that does not read will not answer.
	return p.await(ctx)
}

func (p *process) await(ctx context.Context) (line string, err error) {
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case line = <-p.answers:
	case <-p.gone:
		if len(p.answers) == 0 {
			return "", p.why
		}
		line = <-p.answers
	}
	p.owed = false
	return line, nil
}

// close ends the program's input, and kills it if it stays.
func (p *process) close() {
	_ = p.input.Close() // It may have gone.
	select {
	case <-p.gone:
	case <-time.After(grace):
		p.kill()
	}
}

func (p *process) kill() {
	p.fail(errors.New("was stopped"))
	<-p.gone
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(more []byte) (int, error) {
	const kept = 1024
	all := append(*t, more...)
	*t = all[max(len(all)-kept, 0):]
	return len(more), nil
}

func (t *tail) lastLine() string {
	said := bytes.TrimSpace(*t)
	return string(said[bytes.LastIndexByte(said, '\n')+1:])
}
