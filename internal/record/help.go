package record

import (
	"fmt"
	"slices"
)

// MarshalText implements [encoding.TextMarshaler].
func (h Help) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (h *Help) UnmarshalText(name []byte) error {
	i := slices.Index(helpNames, string(name))
	if i < 0 {
		return fmt.Errorf("help is on or off, not %.20q", name)
	}
	*h = Help(i)
	return nil
}
