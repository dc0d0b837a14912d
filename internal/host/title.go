package host

import "dominoes/rules"

// Retitle names a match that is being played, as [record.Record.SetTitle] does. It is
// for the owner.
type Retitle struct {
	owners
	Title string
}

func (r Retitle) apply(h *Host, _ *Client) error {
	if h.record.Match.Status() == rules.MatchOver {
		return ErrNotNow
	}
	if err := h.record.SetTitle(r.Title); err != nil {
		return err
	}
	h.write()
	return nil
}
