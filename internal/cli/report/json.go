// Package report is what the commands print, as text and as JSON.
package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"dominoes/internal/text"
)

// JSON writes a line of JSON that is safe to print. The encoder escapes only
// some control characters, and a file's name may hold any.
func JSON[T any](out io.Writer, value T) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, text.Clean(strings.ReplaceAll(string(line), "\x7f", `\u007f`)))
	return err
}

// JSONLines writes a line of JSON for each item, in the form that line gives it.
func JSONLines[Item, Line any](w io.Writer, items []Item, line func(Item) Line) error {
	out := bufio.NewWriter(w)
	for _, item := range items {
		if err := JSON(out, line(item)); err != nil {
			return err
		}
	}
	return out.Flush()
}
