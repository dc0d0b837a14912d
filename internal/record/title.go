package record

import (
	"strings"

	"dominoes/internal/player"
)

// ParseTitle returns the name of a match as it is kept, by the rules for a player's.
// A blank one is no name.
func ParseTitle(typed string) (string, error) {
	if strings.TrimFunc(typed, isBlank) == "" {
		return "", nil
	}
	title, err := player.CheckNewName(typed)
	if rest := strings.TrimLeftFunc(title, endsOpening); rest != title {
		return player.CheckNewName(rest) // What it begins with would be read as part of the keyword.
	}
	return title, err
}

// SetTitle names the match. A title that [ParseTitle] refuses changes nothing.
func (r *Record) SetTitle(typed string) error {
	title, err := ParseTitle(typed)
	if err == nil {
		r.Title = title
	}
	return err
}

func (h *header) readTitle(l line) *Error { return l.wrap(h.SetTitle(l.rest)) }
