package words

import (
	"errors"
	"fmt"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A Cast is the people that sentences are about.
type Cast struct {
	Names []string   // by seat
	You   rules.Seat // who is spoken to, or NoSeat
}

// Name returns a seat's name, even if it is the one spoken to.
func (c Cast) Name(seat rules.Seat) string {
	if seat < 0 || int(seat) >= len(c.Names) {
		return seat.String()
	}
	return c.Names[seat]
}

// subject names a seat at the start of a sentence.
func (c Cast) subject(seat rules.Seat) string {
	if seat == c.You {
		return "You"
	}
	return c.Name(seat)
}

// object names a seat within a sentence.
func (c Cast) object(seat rules.Seat) string {
	if seat == c.You {
		return "you"
	}
	return c.Name(seat)
}

// does names a seat with a regular verb in the present, like "Ada wins".
func (c Cast) does(seat rules.Seat, verb string) string {
	if seat == c.You {
		return "You " + verb
	}
	return c.Name(seat) + " " + verb + "s"
}

// do is like does for any number of seats, like "You and Noor win".
func (c Cast) do(seats []rules.Seat, verb string) string {
	if len(seats) == 1 {
		return c.does(seats[0], verb)
	}
	var names []string
	for _, seat := range seats {
		if seat == c.You {
			names = append([]string{"You"}, names...)
		} else {
			names = append(names, c.Name(seat))
		}
	}
	return List(names) + " " + verb
}

// Train names a train in the middle of a sentence, like "Ada's train".
func (c Cast) Train(train rules.Train) string {
	switch owner := train.Owner(); owner {
	case rules.NoSeat:
		return train.String()
	case c.You:
		return "your train"
	default:
		return c.Name(owner) + "'s train"
	}
}

// Move says what a move does, as an order, like "play 4-2 on the 2".
func (c Cast) Move(m rules.Move) string {
	switch m.Kind() {
	case rules.KindLead:
		return "lead " + m.Tile().String()
	case rules.KindFlip:
		return "turn up " + m.Cell().String()
	case rules.KindDraw:
		return "draw a tile"
	case rules.KindPass:
		return "pass"
	case rules.KindDone:
		return "end your turn"
	default:
		return "play " + c.placement(m)
	}
}

// placement names a tile and where it goes.
func (c Cast) placement(m rules.Move) string {
	switch m.Kind() {
	case rules.KindJoin:
		if m.Onto().IsDouble() {
			return fmt.Sprintf("%s on the %s", m.Tile(), m.Onto())
		}
		return fmt.Sprintf("%s on the %s", m.Tile(), m.Tile().Numbers()&m.Onto().Numbers())
	case rules.KindTrain:
		return fmt.Sprintf("%s on %s", m.Tile(), c.Train(m.Train()))
	default:
		high, low := m.Cells()
		if low < high {
			return fmt.Sprintf("%d-%d on %s and %s", m.Tile().Low(), m.Tile().High(), low, high)
		}
		return fmt.Sprintf("%s on %s and %s", m.Tile(), high, low)
	}
}

// Refusal says in a sentence why a move was refused. It takes any error, and
// puts names in place of seat numbers in the engine's.
func (c Cast) Refusal(err error) string {
	var (
		closed rules.NoMarker
		cover  rules.CoverFirst
		oldest rules.OldestFirst
		turn   rules.NotYourTurn
	)
	switch {
	case errors.As(err, &closed):
		return c.Train(closed.Train) + " has no marker, so only its owner may play on it."
	case errors.As(err, &cover):
		return fmt.Sprintf("The %s on %s must be covered before any other play.", cover.Double, c.Train(cover.Train))
	case errors.As(err, &oldest):
		return fmt.Sprintf("Open doubles are covered oldest first: the %s on %s comes before that one.", oldest.Double, c.Train(oldest.Train))
	case errors.As(err, &turn):
		return fmt.Sprintf("It is %s's turn.", c.Name(turn.Turn))
	default:
		return Sentence(err.Error())
	}
}

// SpeakingTo returns a cast in which a seat is "you", and long names are cut to leave
// room for the facts.
func SpeakingTo(seat rules.Seat, cast Cast) Cast {
	const longest = 12
	return Cast{Names: styled.ShortenNames(cast.Names, longest), You: seat}
}
