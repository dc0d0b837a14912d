package engine

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"dominoes/internal/bot"
	"dominoes/internal/player"
)

// maxRequest is the longest line that is read: four times that of the longest round.
const maxRequest = 1 << 20

// Serve answers each request with a built-in level's move, until the input ends or a
// line is bad.
func Serve(ctx context.Context, level player.Level, seed uint64, in io.Reader, out io.Writer) error {
	lines, answers := bufio.NewScanner(in), json.NewEncoder(out)
	lines.Buffer(nil, maxRequest)
	number := 1
	for ; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		a, err := answerTo(ctx, line, level, seed)
		if err != nil {
			return fmt.Errorf("-:%d: %w", number, err)
		}
		if err := answers.Encode(a); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("-:%d: the line is over the limit of %d MiB", number, maxRequest>>20)
	}
	return lines.Err()
}

func answerTo(ctx context.Context, line []byte, level player.Level, seed uint64) (answer, error) {
	var r request
	if err := json.Unmarshal(line, &r); err != nil {
		return answer{}, fmt.Errorf("this is not a request in JSON: %w", err)
	}
	v, err := r.view()
	if err != nil {
		return answer{}, err
	}
	move, err := bot.Choose(ctx, level, v, seed)
	return answer{move.String()}, err
}
