package terminal

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// The manual states the first three of these limits.
const (
	// escGap is the longest wait for what follows an Esc, after which it is the key.
	escGap = 100 * time.Millisecond
	// stall is the silence after which one key ends a paste or a reply left open.
	stall = 2 * time.Second
	// longestPaste is how many bytes of a paste are kept.
	longestPaste = 4096
	// longestSequence is more bytes than any key or mouse report has.
	longestSequence = 64
)

// A state is what a decoder is in the middle of.
type state int

const (
	inText     state = iota // nothing, or a character of several bytes
	inEscape                // Esc
	inOpening               // Esc and one of the openers
	inSequence              // a key or a report, up to its final byte
	inX10                   // an old mouse report: Esc [ M and three raw bytes
	inReply                 // a string from the terminal, up to BEL or Esc \
	inReplyEnd              // the Esc of that
	inPaste
)

// openers are the bytes that can follow Esc in what a terminal sends.
const openers = "[O]P_"

const pasteEnd = ansi.BracketedPasteEnd

// A decoder finds where each character, sequence and paste ends. It takes a byte
// at a time, so it cannot matter where reads are cut. The libraries' own readers
// give up on a sequence that is slow to come, and type the rest of it as keys.
type decoder struct {
	send func(tea.Msg)

	state   state
	held    []byte // of what is unfinished; of a paste, its last few
	told    int    // how many of those were sent as keys, the rest being late
	pasted  []byte
	afterCR bool
}

// feed takes the bytes of a read that came after some silence.
func (d *decoder) feed(data []byte, silence time.Duration) {
	if d.abandoned(data, silence) {
		d.reset()
	}
	for i, b := range data {
		d.step(b, i == 0 && silence > escGap)
	}
}

// abandoned reports whether a read is a person's key, and not more of a paste or a
// reply whose end was lost.
func (d *decoder) abandoned(data []byte, silence time.Duration) bool {
	switch {
	case d.state != inPaste && d.state != inReply:
		return false
	case string(data) == "\x03":
		return silence > escGap
	case silence < stall || len(data) == 0:
		return false
	}
	if i := bytes.LastIndexByte(d.held, ansi.ESC); i >= 0 {
		if rest, ending := strings.CutPrefix(pasteEnd, string(d.held[i:])); ending && rest[0] == data[0] {
			return false
		}
	}
	if data[0] == ansi.ESC && len(data) > 1 {
		return len(data) <= longestSequence && meaning(data) != nil
	}
	return utf8.RuneCount(data) == 1
}

// inDoubt reports whether the decoder holds a key that may be the start of a
// sequence: an Esc, or the opener after an Esc that was sent.
func (d *decoder) inDoubt() bool {
	return (d.state == inEscape || d.state == inOpening) && d.told == len(d.held)-1
}

// settle sends a key that is in doubt. The decoder keeps its place, so that the
// rest of a sequence is known for that, and dropped, however late it comes.
func (d *decoder) settle() {
	if d.inDoubt() {
		d.tell()
	}
}

// tell sends the bytes held as keys.
func (d *decoder) tell() {
	for _, b := range d.held[d.told:] {
		d.send(Key(rune(b)))
	}
	d.told = len(d.held)
}

func (d *decoder) reset() { *d = decoder{send: d.send, held: d.held[:0]} }

// restart drops what is unfinished, and takes a byte that has no place in it.
func (d *decoder) restart(b byte) {
	d.reset()
	d.text(b)
}

func (d *decoder) hold(b byte, next state) { d.held, d.state = append(d.held, b), next }

func (d *decoder) step(b byte, late bool) {
	switch d.state {
	case inText:
		d.text(b)
	case inEscape:
		if strings.IndexByte(openers, b) >= 0 {
			d.hold(b, inOpening)
		} else { // Fast typing, which a terminal cannot tell from Alt and a key.
			d.tell()
			d.restart(b)
		}
	case inOpening:
		d.opening(b, late)
	case inSequence:
		d.sequence(b)
	case inX10:
		d.x10(b)
	case inReply, inReplyEnd:
		d.reply(b)
	case inPaste:
		d.paste(b)
	}
}

func (d *decoder) text(b byte) {
	if utf8.RuneStart(b) {
		d.held = d.held[:0] // An unfinished character is lost.
	}
	if b == ansi.ESC {
		d.hold(b, inEscape)
		return
	}
	if d.held = append(d.held, b); !utf8.FullRune(d.held) {
		return
	}
	r, _ := utf8.DecodeRune(d.held)
	isC1, isCRLF := ansi.DEL < r && r <= ansi.APC, r == '\n' && d.afterCR
	if r != utf8.RuneError && !isC1 && !isCRLF {
		d.send(Key(r))
	}
	d.held, d.afterCR = d.held[:0], r == '\r'
}

// opening takes the third byte, which shows whether the first two were keys.
func (d *decoder) opening(b byte, late bool) {
	among := func(set string) bool { return strings.IndexByte(set, b) >= 0 }
	const digits = "0123456789"
	switch opener, slow := d.held[1], late || d.told > 0; {
	case opener == '[' && b == 'M':
		d.hold(b, inX10)
	case opener == '[' && isGraphic(b) && (!slow || b < 'e'), // No key is Esc [ and a later letter.
		opener == 'O' && (among(digits+"ABCDEFHMPQRSabcd") || !slow && 'j' <= b && b <= 'y'):
		d.state = inSequence
		d.sequence(b)
	case opener == ']' && among(digits), opener == 'P' && among(digits+">!+$"), opener == '_' && b == 'G':
		d.held, d.state = d.held[:0], inReply
	default:
		if !late {
			d.tell()
		}
		d.restart(b)
	}
}

func isGraphic(b byte) bool { return ' ' < b && b < ansi.DEL }

func (d *decoder) sequence(b byte) {
	if !isGraphic(b) {
		d.restart(b)
		return
	}
	if len(d.held) <= longestSequence {
		d.held = append(d.held, b)
	}
	switch {
	case string(d.held) == "\x1b[[": // The Linux console's F1 to F5 have a letter more.
	case string(d.held) == ansi.BracketedPasteStart:
		d.held, d.state = d.held[:0], inPaste
	case b >= '@', b == '$' && !bytes.ContainsRune(d.held, ';'): // rxvt ends shifted keys with $.
		d.finish()
	}
}

func (d *decoder) x10(b byte) {
	const length = 6
	if b < ' ' && b != 0 { // 0 is a place too far to count.
		d.restart(b)
	} else if d.held = append(d.held, b); len(d.held) == length {
		d.finish()
	}
}

func (d *decoder) finish() {
	if d.told == 0 && len(d.held) <= longestSequence {
		if msg := meaning(d.held); msg != nil {
			d.send(msg)
		}
	}
	d.reset()
}

// reply skips a string. The program asks for none, but one that ran before it may have.
func (d *decoder) reply(b byte) {
	switch {
	case d.state == inReplyEnd && b == '\\', d.state == inReply && b == ansi.BEL:
		d.reset()
	case d.state == inReplyEnd:
		d.restart(ansi.ESC)
		d.step(b, false)
	case b == ansi.ESC:
		d.state = inReplyEnd
	case b < ' ':
		d.restart(b)
	}
}

func (d *decoder) paste(b byte) {
	if len(d.held) == len(pasteEnd) {
		if len(d.pasted) < longestPaste {
			d.pasted = append(d.pasted, d.held[0])
		}
		d.held = append(d.held[:0], d.held[1:]...)
	}
	if d.held = append(d.held, b); string(d.held) != pasteEnd {
		return
	}
	if text := ansi.Strip(strings.ToValidUTF8(string(d.pasted), "")); text != "" && d.told == 0 {
		d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
	}
	d.reset()
}
