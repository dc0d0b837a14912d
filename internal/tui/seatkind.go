package tui

import (
	"dominoes/internal/player"
	"dominoes/rules"
)

// A seatKind is who may have a seat.
type seatKind struct {
	level player.Level
	open  bool // a person whose hand lies face up
}

func kindOf(seat player.Seat) seatKind {
	return seatKind{seat.Level, seat.Open && seat.Level == player.None}
}

// seatKinds returns the kinds to offer in a game.
func seatKinds(game *rules.Game) []seatKind {
	kinds := []seatKind{{}}
	if game.Shape() != rules.ShapeGrid {
		kinds = append(kinds, seatKind{open: true})
	}
	for _, level := range player.Offered() {
		kinds = append(kinds, seatKind{level: level})
	}
	return kinds
}

func (k seatKind) String() string {
	switch {
	case k.open:
		return "person, hand face up"
	case k.level == player.None:
		return "person"
	default:
		return k.level.String() + " bot"
	}
}

func (k seatKind) withArticle() string {
	if k.level == player.Easy || k.level == player.Expert {
		return "an " + k.String()
	}
	return "a " + k.String()
}

func (k seatKind) about() string {
	switch {
	case k.open:
		return "Everyone can see this hand, and the keyboard needs no hand-over: good for a child."
	case k.level == player.None:
		return "Someone at this keyboard. Two or more people pass it between turns."
	case k.level == player.Easy:
		return "A bot that a child can beat."
	case k.level == player.Expert:
		return "A bot that is hard to beat. Like every bot, it sees only its own tiles."
	default:
		return "A bot that gives a good club game."
	}
}
