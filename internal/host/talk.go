package host

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/rules"
)

// The limits on table talk.
const (
	MaxRemark = 120 // characters
	keptTalk  = 50  // remarks
	talkBurst = 5   // remarks that may come at once
)

var errTalkingFast = errors.New("that is a lot of talk: wait a few seconds")

// A Remark is a line of table talk. It is safe to print.
type Remark struct {
	Number int    // counts up from 1
	Name   string // of who said it, or "" for news of the table
	Text   string
}

// Say adds to the talk at a shared table.
type Say struct{ Text string }

func (r Say) apply(h *Host, from *Client) error {
	said := strings.Join(strings.Fields(r.Text), " ")
	switch {
	case h.company == nil, said == "":
		return ErrNotNow
	case utf8.RuneCountInString(said) > MaxRemark:
		return fmt.Errorf("a remark has at most %d characters", MaxRemark)
	case from.who != "" && !h.company.allowsRemark(from.who):
		return errTalkingFast
	}
	h.company.remark(from.called(), text.Clean(said))
	return nil
}

// allowsRemark counts a guest's remark, and reports whether it is within the limit.
func (co *company) allowsRemark(who store.Identity) bool {
	maps.DeleteFunc(co.talkers, func(_ store.Identity, left *rate.Limiter) bool { return left.Tokens() >= talkBurst })
	if co.talkers[who] == nil {
		co.talkers[who] = rate.NewLimiter(co.door.TalkRate, talkBurst)
	}
	return co.talkers[who].Allow()
}

// called returns the name under which a client speaks.
func (c *Client) called() string {
	switch seats := c.held(); {
	case len(seats) == 1:
		return c.host.lineup()[seats[0]].Name
	case c.who == "":
		return "The host"
	default:
		return c.name + " (watching)"
	}
}

// announce tells the table some news, if it is shared.
func (co *company) announce(news string) { co.remark("", news) }

func (co *company) remark(name, said string) {
	if co != nil {
		number := 1
		if len(co.talk) > 0 {
			number += co.talk[len(co.talk)-1].Number
		}
		co.talk = append(co.talk[max(len(co.talk)-keptTalk+1, 0):], Remark{number, name, said})
	}
}

// A Presence says whether a seat's player is at a shared table.
type Presence uint8

// The presences.
const (
	Here Presence = iota // or a bot
	Away
	Free // the seat waits for a guest
)

func presence(h *Host, seat rules.Seat) Presence {
	switch who, kept := h.company.guestOf(seat); {
	case kept && who == "":
		return Free
	case h.record.Seats[seat].IsPerson() && !h.clients.hold(seat):
		return Away
	default:
		return Here
	}
}
