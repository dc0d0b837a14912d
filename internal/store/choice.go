package store

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/store/document"
	"dominoes/internal/text"
)

// A Pace is how long bots take over their moves.
type Pace uint8

// The paces. The zero Pace is the default.
const (
	PaceNormal Pace = iota
	PaceSlow
	PaceFast
	PaceInstant
)

// Paces returns every pace, slowest first.
func Paces() []Pace { return []Pace{PaceSlow, PaceNormal, PaceFast, PaceInstant} }

// String returns the pace's name in the settings.
func (p Pace) String() string { return [...]string{"normal", "slow", "fast", "instant"}[p] }

// MarshalText implements [encoding.TextMarshaler].
func (p Pace) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Pace) UnmarshalText(name []byte) error { return chooseWord(p, "pace", string(name), Paces()) }

// Faces are what large tiles show.
type Faces uint8

// The faces. The zero value is the default.
const (
	FacesPips Faces = iota
	FacesNumbers
)

// AllFaces returns every kind of face.
func AllFaces() []Faces { return []Faces{FacesPips, FacesNumbers} }

// String returns the faces' name in the settings.
func (f Faces) String() string { return [...]string{"pips", "numbers"}[f] }

// MarshalText implements [encoding.TextMarshaler].
func (f Faces) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Faces) UnmarshalText(name []byte) error {
	return chooseWord(f, "tiles", string(name), AllFaces())
}

// Motion says whether tiles are seen to move.
type Motion uint8

// The choices of motion. The zero value is the default.
const (
	MotionOn Motion = iota
	MotionOff
)

// Motions returns every choice of motion.
func Motions() []Motion { return []Motion{MotionOn, MotionOff} }

// String returns the choice's name in the settings.
func (m Motion) String() string { return [...]string{"on", "off"}[m] }

// MarshalText implements [encoding.TextMarshaler].
func (m Motion) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Motion) UnmarshalText(name []byte) error {
	return chooseWord(m, "motion", string(name), Motions())
}

// A Coach is the bot that gives tips and reviews.
type Coach uint8

// The coaches. The zero value is the default.
const (
	CoachExpert Coach = iota
	CoachMaster
)

// Coaches returns every coach.
func Coaches() []Coach { return []Coach{CoachExpert, CoachMaster} }

// Level returns the coach's level.
func (c Coach) Level() player.Level { return [...]player.Level{player.Expert, player.Master}[c] }

// String returns the coach's name in the settings.
func (c Coach) String() string { return c.Level().String() }

// MarshalText implements [encoding.TextMarshaler].
func (c Coach) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Coach) UnmarshalText(name []byte) error {
	return chooseWord(c, "coach", string(name), Coaches())
}

// A Length is how long a match is set up to be.
type Length uint8

// The lengths. The zero Length is the default.
const (
	LengthFull Length = iota
	LengthShort
	LengthRound          // just one
	LengthEveryoneStarts // a round for each seat
)

// Lengths returns every length, shortest first.
func Lengths() []Length { return []Length{LengthRound, LengthEveryoneStarts, LengthShort, LengthFull} }

// String returns the length's name in the settings.
func (l Length) String() string { return [...]string{"full", "short", "round", "everyone-starts"}[l] }

// MarshalText implements [encoding.TextMarshaler].
func (l Length) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *Length) UnmarshalText(name []byte) error {
	return chooseWord(l, "length", string(name), Lengths())
}

// choose sets *to to the choice that a field names.
func choose[T any](to *T, f document.Field, choices []T) error {
	_, name := f.Key.Split()
	return chooseWord(to, name, strings.Join(f.Words, ", "), choices)
}

// chooseWord sets *to to the choice that fmt prints as word. An empty word leaves the
// default.
func chooseWord[T any](to *T, name, word string, choices []T) error {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	if strings.TrimSpace(word) == "" {
		return nil
	}
	i := slices.Index(names, strings.Join(strings.Fields(text.Fold(word)), "-"))
	if i < 0 {
		return fmt.Errorf("%s must be one of %s, not %.40q", name, strings.Join(names, ", "), word)
	}
	*to = choices[i]
	return nil
}
