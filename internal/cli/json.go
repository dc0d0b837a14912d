package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"dominoes/internal/text"
)

// writeJSON writes a line of JSON that is safe to print. The encoder escapes only
// some control characters, and a file's name may hold any.
func writeJSON[T any](out io.Writer, value T) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, text.Clean(strings.ReplaceAll(string(line), "\x7f", `\u007f`)))
	return err
}
