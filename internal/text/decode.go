package text

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrZeros explains text with zero bytes in it, which is what [Decode] makes of
// UTF-32, and of UTF-16 that has no byte-order mark.
var ErrZeros = errors.New("the file has zero bytes in it: if an editor shows it as text, save it as UTF-8")

const (
	dosEndOfFile = "\x1a"
	shiftIn      = "\x0f" // ends the code that resets colours, on some terminals
)

var lineEnds = []string{"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"}

// Decode returns the text of a file in UTF-8, in Windows-1252, or in UTF-16 with its
// byte-order mark. The text has no mark and no terminal's codes, and its lines end
// in "\n".
func Decode(data []byte) string {
	unmarked, _, _ := charset.DetermineEncoding(beyondASCII(data), "")
	data, _, _ = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data) // These decoders replace what they cannot read.
	s := strings.TrimSuffix(string(data), dosEndOfFile)
	for _, end := range lineEnds {
		s = strings.ReplaceAll(s, end, "\n")
	}
	return withoutCodes(s)
}

// beyondASCII returns the part of data in which encodings differ. The library looks
// at only 1,024 bytes, and would obey a name that looks like HTML's <meta charset>.
func beyondASCII(data []byte) []byte {
	sample := []byte{' '}
	for run := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < utf8.RuneSelf }) {
		if sample = append(append(sample, run...), ' '); len(sample) > 1024 {
			break
		}
	}
	return sample
}

// withoutCodes drops what text gains by being captured from a terminal. A line with
// a code that never ends stays as it is, since the code would take the rest with it.
func withoutCodes(s string) string {
	if !strings.Contains(s, "\x1b") {
		return s
	}
	var plain strings.Builder
	for line := range strings.Lines(s) {
		if bare := ansi.Strip(line); ansi.Strip(line+".") == bare+"." {
			line = strings.ReplaceAll(bare, shiftIn, "")
		}
		plain.WriteString(line)
	}
	return plain.String()
}
