package setup

import (
	"cmp"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/household"
	"dominoes/internal/player"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

var (
	keyColour = widget.NewKey("c", "colour", "c").Explained("Gives this person the next colour, which is theirs in every game.")
	keyTips   = widget.NewKey("t", "tips", "t").Explained("Turns tips and undo off for this person alone, or on again.")
)

// gather seats the people of the last game, unless the form's own were saved with it
// or written in the settings file.
func (s *setup) gather() {
	s.usual, s.parties = s.form.Clone(), s.saved.Household().Parties()
	own, keeps := household.PartyOf(s.form.Seats), s.opened.Ours != "" || s.form.Written
	if len(s.parties) > 0 && !keeps {
		s.seat(s.parties[0])
	}
	if (own.Named() || keeps && own != nil) && !slices.ContainsFunc(s.parties, own.Is) {
		s.parties = append(s.parties, own)
	}
}

// seat gives the form to a party, and keeps its rules.
func (s *setup) seat(party household.Party) {
	s.form.Seats, s.form.HeadStart = s.usual.Seats, s.usual.HeadStart
	s.form, s.party = s.saved.Household().Seat(party, s.game, s.form), party
	s.crowded = len(s.form.Seats) < len(party)
}

// nameSeats gives new seats to the people who played most lately.
func (s *setup) nameSeats() {
	before := slices.Clone(s.form.Seats)
	player.NameSeats(s.form.Seats, s.saved.Household().Everyone())
	for i, seat := range before {
		if seat.Name == "" {
			s.settle(i)
			s.form.Seats[i].Open = s.form.Seats[i].Open || seat.Open
		}
	}
}

// settle makes a seat as its person likes it.
func (s *setup) settle(i int) {
	seat := s.saved.Household().Usual(s.form.Seats[i])
	seat.Open = seat.Open && s.game.Has(rules.TraitHands)
	s.form.Seats[i] = seat
}

// askName asks who has a seat, and offers the people who have none.
func (s *setup) askName(i int) tea.Cmd {
	was, people := s.form.Seats[i], s.saved.Household()
	var others []string
	if was.IsPerson() {
		others = slices.DeleteFunc(people.Everyone(), household.Party(player.Names(s.form.Seats)).Has)
	}
	return OfferNames(s.Menu, append([]string{was.Name}, others...), func(name string) error {
		err := player.SetName(s.form.Seats, i, name)
		if err == nil && was.IsPerson() {
			people.Rename(was.Name, s.form.Seats[i].Name)
			s.settle(i)
		}
		return err
	})
}

// leftOut says who of the party that was seated has no seat for want of room, after a space.
func (s *setup) leftOut() string {
	out := slices.DeleteFunc(slices.Clone(s.party), household.PartyOf(s.form.Seats).Has)
	if len(s.form.Seats) >= len(s.party) || !s.crowded {
		return ""
	}
	return " There is no seat for " + words.List(out) + "."
}

// partyRows returns the row that goes through the people of earlier games, if there
// are any but those who are seated.
func partyRows(s *setup) []widget.Item {
	const label = "Who plays"
	if len(s.parties) < 2 && (len(s.parties) == 0 || s.party != nil || s.parties[0].Is(household.PartyOf(s.usual.Seats))) {
		return nil
	}
	seated := household.PartyOf(s.form.Seats)
	return []widget.Item{{
		Label: label, Value: cmp.Or(words.List(seated), "only bots"),
		About: "Left and right go through the people of your last games.",
		Adjust: s.changing(func(step int) {
			at := slices.IndexFunc(s.parties, s.party.Is)
			if s.party == nil {
				at = slices.IndexFunc(s.parties, seated.Is)
			}
			s.seat(s.parties[widget.Cycle(at, step, len(s.parties))])
		}),
	}}
}

func seatRow(s *setup, i int) widget.Item {
	seat, kinds := &s.form.Seats[i], SeatKinds(s.game, s.Window.Levels)
	row := widget.Item{
		Label: seatLabel(*seat), Value: KindOf(*seat).String(), About: KindOf(*seat).About(), Verb: "rename",
		Choose: func() tea.Cmd { return s.askName(i) },
		Adjust: s.changing(func(step int) {
			kind := widget.Next(kinds, KindOf(*seat), step)
			if (kind.Level == player.None) != (seat.Level == player.None) {
				seat.Name, seat.NoHelp = "", false // A person and a bot do not share a name.
			}
			seat.Level, seat.Open = kind.Level, kind.Open
		}),
	}
	if seat.IsPerson() {
		row.Colour, row.About = s.saved.Household().Colours(s.form.Seats)[i], row.About+s.place(seat.Name)
		if seat.NoHelp {
			row.Value += ", no tips"
		}
	}
	return row
}

func seatLabel(seat player.Seat) string { return "  " + seat.Name }

// place says how far someone has come in the game's course, after a space.
func (s *setup) place(name string) string {
	if _, known := s.places[name]; !known {
		s.places[name] = s.links.Place(name, s.opened)
	}
	if s.places[name] == "" {
		return ""
	}
	return fmt.Sprintf(" In Learn, %s %s.", name, s.places[name])
}

// seatKeys is a set-up, with keys for the person under the cursor.
type seatKeys struct{ *setup }

// Enter forgets how far everyone had come, since they may be back from the course.
func (s seatKeys) Enter() tea.Cmd {
	s.places = map[string]string{}
	return nil
}

// person returns the seat under the cursor, or -1 if it is no person's.
func (s seatKeys) person() int {
	rows := s.Items()
	row := rows[min(s.List.Index(), len(rows)-1)]
	return slices.IndexFunc(s.form.Seats, func(seat player.Seat) bool { return row.Colour != 0 && seatLabel(seat) == row.Label })
}

func (s seatKeys) Keys() []widget.Key {
	keys, onPerson := s.Menu.Keys(), s.person() >= 0
	return slices.Insert(keys, len(keys)-1, keyColour.If(onPerson), keyTips.If(onPerson))
}

func (s seatKeys) Press(msg tea.KeyMsg) tea.Cmd {
	switch i := s.person(); {
	case i >= 0 && widget.Is(msg, keyColour):
		s.saved.NextColour(s.form.Seats, i)
	case i >= 0 && widget.Is(msg, keyTips):
		s.form.Seats[i].NoHelp = !s.form.Seats[i].NoHelp
	default:
		return s.Menu.Press(msg)
	}
	return nil
}
