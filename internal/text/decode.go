package text

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	byteOrderMark = "\ufeff"
	dosEndOfFile  = "\x1a"
)

var lineEnds = []string{"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"}

// colourCode matches what text gains by being captured from a terminal.
var colourCode = regexp.MustCompile(`\x1b\[[0-9;:]*[mK]`)

// Decode returns a file's text as UTF-8, with no byte-order mark or colour codes,
// and every line ending in "\n". It knows UTF-16 with or without a mark and UTF-32
// with one, and takes any line that is not UTF-8 for Windows-1252.
func Decode(data []byte) string {
	if wide := wideEncoding(data); wide != nil {
		data = decode(wide, data)
	}
	data = bytes.TrimPrefix(data, []byte(byteOrderMark))
	if !utf8.Valid(data) {
		data = fromWindows(data)
	}
	s := strings.TrimSuffix(string(data), dosEndOfFile)
	if strings.Contains(s, "\x1b") {
		s = colourCode.ReplaceAllString(s, "")
	}
	for _, end := range lineEnds {
		s = strings.ReplaceAll(s, end, "\n")
	}
	return s
}

// fromWindows decodes line by line, because a file may have met two editors.
func fromWindows(data []byte) (decoded []byte) {
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			line = decode(charmap.Windows1252, line)
		}
		decoded = append(decoded, line...)
	}
	return decoded
}

func decode(from encoding.Encoding, data []byte) []byte {
	decoded, _ := from.NewDecoder().Bytes(data) // These decoders replace what they cannot read.
	return decoded
}

// wideEncoding returns the form of UTF-16 or UTF-32 that data is in, or nil.
func wideEncoding(data []byte) encoding.Encoding {
	marked := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case marked("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case marked("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case marked("\xff\xfe"), hasWideLineEnds(data, binary.LittleEndian):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case marked("\xfe\xff"), hasWideLineEnds(data, binary.BigEndian):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	default:
		return nil
	}
}

// hasWideLineEnds reports whether lines end as in UTF-16, whatever script they are
// in. The zeros that a crash leaves in a narrow file come in runs, and do not count.
func hasWideLineEnds(data []byte, order binary.ByteOrder) bool {
	if bytes.IndexByte(data, 0) < 0 {
		return false
	}
	data, _, _ = bytes.Cut(data, []byte("\x00\x00\x00"))
	wide, all := 0, bytes.Count(data, []byte("\n"))+bytes.Count(data, []byte("\r"))
	for ; len(data) >= 2; data = data[2:] {
		if unit := order.Uint16(data); unit == '\n' || unit == '\r' {
			wide++
		}
	}
	return wide > all/3 // Other characters have these bytes in them too.
}
